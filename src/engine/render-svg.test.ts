import { expect, test } from "vitest";
import { renderSvg } from "./render-svg";

const TWO_SPLITS = "a, b = torch.arange(12).chunk(2)\nc, d, e = a.chunk(3)";
const describedIn = (svg) => svg.match(/<desc>(.*)<\/desc>/)[1];

test("draws the last split, a chosen one or all", () => {
  const counts = (split) =>
    describedIn(renderSvg(TWO_SPLITS, { split }))
      .match(/is cut .*? into \d pieces/g)
      .map((text) => text.at(-8));
  expect([counts(undefined), counts(0), counts("all")]).toEqual([["3"], ["2"], ["2", "3"]]);
  expect(() => renderSvg(TWO_SPLITS, { split: 2 })).toThrow("from 0 to 1");
});

test("brings its own background", () => {
  expect(renderSvg(TWO_SPLITS)).toMatch(/<rect [^>]*fill="#ffffff"/);
  expect(renderSvg(TWO_SPLITS, { theme: "dark" })).toMatch(/<rect [^>]*fill="#181c25"/);
});

test("draws a refusal, and says why when there is nothing to draw", () => {
  expect(describedIn(renderSvg("np.split(np.arange(10), 3)"))).toContain("No piece is made");
  expect(renderSvg("x = 1")).toMatch(/<title>.*no split to show/);
});

test("says in the picture what it had to assume", () => {
  expect(renderSvg("x.chunk(3)")).toMatch(/<title>.*assumed x = \(/);
});

test("keeps markup in a name as text", () => {
  const svg = renderSvg('# given d["<a>&"]: (4,)\nd["<a>&"].chunk(2)');
  expect(svg).toContain("&#60;a&#62;&#38;");
  expect(svg).not.toContain("<a>");
});

test("each of several splits stands under its own verdict", () => {
  const svg = renderSvg("torch.arange(10).chunk(6)\ntorch.arange(12).chunk(5)", { split: "all" });
  expect(svg.match(/(?<=font-size="16"[^>]*>)[^<]+|>x?\[[45]\]</g)).toEqual([
    "You asked for 6 pieces and get 5.",
    ">[4]<",
    ">[5]<",
    "You asked for 5 pieces and get 4.",
    ">[4]<",
  ]);
});

test("rank 3 can be drawn as blocks, and another way to draw is refused", () => {
  const source = "x = torch.zeros(2, 3, 4)\na, b = x.chunk(2, dim=2)";
  expect(renderSvg(source, { draw: "blocks" })).toContain("2 pieces along axis 2");
  expect(renderSvg(source, { draw: "grid" })).toBe(renderSvg(source));
  expect(() => renderSvg(source, { draw: "3d" })).toThrow('must be "grid" or "blocks"');
});
