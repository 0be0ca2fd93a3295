import { expect, test } from "vitest";
import { screenOf } from "../screen/screen";
import { createSession } from "../session";

const SOURCE = "B, T, C, H = 8, 128, 768, 12\nx = torch.randn(B, T, C)\nq = x.view(B, H, T, C // H)";

test.each([340, 900])("at %i px, a large scramble shows which head lies in each place", (width) => {
  const [{ scene }] = screenOf(createSession(), SOURCE, { width }).figures;
  const given = scene.layers
    .flatMap(({ cells }) => cells)
    .map(({ reading }) => reading.match(/^what the code gives\[0, (\d+), (\d+), 0\] is in H = (\d+)/))
    .filter(Boolean);
  expect(given).toHaveLength(12 * 24);
  // The view counts through the 12 heads of one token before it goes on to the next.
  for (const [, head, token, holds] of given) expect(Number(holds)).toBe((head * 128 + Number(token)) % 12);
  const legend = scene.layers.flatMap(({ labels }) => labels.map(({ text }) => text)).join(" ");
  expect(legend).toContain("H down, the first 24 of T across");
});
