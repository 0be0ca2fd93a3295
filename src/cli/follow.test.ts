import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { command } from "./testing";

const folder = mkdtempSync(join(tmpdir(), "splitscope-"));
afterAll(() => rmSync(folder, { recursive: true }));

const file = join(folder, "heads.py");
writeFileSync(file, "x = torch.zeros(2, 5, 12)\nq = x.view(2, 5, 3, 4).transpose(1, 2)\n");

test("follow prints each step and the verdict, where explain finds no split", async () => {
  const { status, stdout } = await command("follow", file);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^2 +2 +q +transpose +\(2, 3, 5, 4\)$/m);
  expect(stdout).toContain("3 heads of `x`");
  expect(await command("explain", file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("follow"),
  });
});

test("a step that the snippet does not have is refused", async () => {
  expect(await command("follow", file, "--to", "k")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('There is no step "k"'),
  });
});
