import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { command } from "../testing";

const root = mkdtempSync(join(tmpdir(), "splitscope-"));
afterAll(() => rmSync(root, { recursive: true }));

/** Checks a folder of these files. Each message is given as its place, its kind and its code. */
async function check(files) {
  const folder = mkdtempSync(join(root, "docs-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const { status, stdout, stderr } = await command("check", folder);
  const lines = stdout.replaceAll(`${folder}/`, "").split("\n").filter(Boolean);
  const found = lines.map((line) => line.replace(/^(\S+ [\w ]+): .*?( \[[\w-]+\])?$/, "$1$2"));
  return { status, found, stdout, stderr };
}

const fenced = (code, options = "") => `\`\`\`{ .python .splitscope ${options} }\n${code}\n\`\`\`\n`;
const FEWER = "x = torch.arange(10)\nx.chunk(6)";
const REFUSED = "x = np.arange(10)\nnp.split(x, 3)";

test("each refusal and warning is given with its file and line", async () => {
  const { status, found } = await check({
    "a.md": `\ufeff# Title\n\n${fenced(FEWER)}`.replaceAll("\n", "\r\n"),
    "b/c.py": `import numpy as np\n\n${REFUSED}`,
    "d.html": `<p>\n<split-scope>\n  ${FEWER.replace("\n", "\n  ")}\n</split-scope>`,
    "e.rst": `.. code::\n   :class: splitscope\n\n   ${FEWER.replace("\n", "\n   ")}`,
    "node_modules/f.py": REFUSED,
  });
  expect(status).toBe(1);
  expect(found).toEqual([
    "a.md:5: warning [fewer-pieces]",
    "b/c.py:4: error [ValueError]",
    "d.html:4: warning [fewer-pieces]",
    "e.rst:5: warning [fewer-pieces]",
  ]);
});

test("a notebook's saved figures are placed at their outputs", async () => {
  const output = (html) => ({ outputs: [{ data: { "text/html": html } }] });
  const cells = [output('<p>"text/html": 1</p>'), output(["<split-scope>\n", FEWER, "</split-scope>"])];
  const notebook = JSON.stringify({ cells }, null, 1);
  const line = notebook.split("\n").findIndex((text) => text.endsWith('"text/html": [')) + 1;
  expect(await check({ "a.ipynb": notebook })).toMatchObject({
    status: 1,
    found: [`a.ipynb:${line}: warning [fewer-pieces]`],
  });
});

test("sound pages, set-up blocks and exempt blocks pass", async () => {
  const page =
    fenced("np.array_split(np.arange(10), 3)") + fenced("n = 3") + fenced(FEWER, 'data-check="off"');
  expect(await check({ "a.md": page, "conf.py": 'project = "Docs"' })).toEqual({
    status: 0,
    found: [],
    stdout: "",
    stderr: "4 snippets in 2 files: 0 errors, 0 warnings, 0 not checked.\n",
  });
});

test("a group shares its variables, and each fault is told once, in its own block", async () => {
  const blocks = [FEWER, ">>> x.chunk(2)\n(tensor([0]), tensor([1]))\n>>> x.split([1, 2])", "x.chunk(5)"];
  const { found } = await check({
    "a.md": blocks.map((code) => fenced(code, ".splitscope-group-a")).join(""),
  });
  expect(found).toEqual(["a.md:3: warning [fewer-pieces]", "a.md:8: error [RuntimeError]"]);
});

test("what is unknown is said, and fails nothing", async () => {
  const { status, found } = await check({ "model.py": "def forward(x):\n    return x.chunk(2)" });
  expect([status, found]).toEqual([0, ["model.py:1: not checked"]]);
});

test.each([
  ["q, k, v = h.chunk(2)", "ValueError"],
  ["q, k = torch.split(h, chunks=2)", "TypeError"],
  ["RuntimeError: shape '[4, 6]' is invalid for input of size 22", "RuntimeError"],
])("%s is an error, although no shape is given", async (code, raises) => {
  const { status, found } = await check({ "a.md": fenced(code) });
  expect([status, found]).toEqual([1, [`a.md:2: error [${raises}]`]]);
});

test("a script that only mentions an error passes", async () => {
  const script = "# RuntimeError: shape '[4, 6]' is invalid for input of size 22\nimport os";
  expect(await check({ "a.py": script })).toMatchObject({ status: 0, found: [] });
});

test("a message names the lines of the file", async () => {
  const fused = "wq, wk = torch.ones(4), torch.ones(4)\nw = torch.cat([wq, wk])";
  const swapped = "k, q = w.chunk(2)";
  const alone = await check({ "a.md": `# Title\n\n${fenced(`${fused}\n${swapped}`)}` });
  expect(alone.stdout).toContain("a.md:6: warning: Line 5 puts");
  const grouped = await check({
    "a.md": [fused, swapped].map((code) => fenced(code, 'data-group="a"')).join(""),
  });
  expect(grouped.stdout).toContain("a.md:6: warning: Line 2 of the group puts");
});

test("a marked block that cannot be read is an error", async () => {
  const { status, found } = await check({ "a.md": fenced("torch.chunk(x,, 3)") });
  expect([status, found]).toEqual([1, ["a.md:2: error"]]);
});

test("a file that cannot be read is named, and the others are still checked", async () => {
  const { status, found, stderr } = await check({ "a.md": Buffer.from("# T", "utf16le"), "b.py": FEWER });
  expect([status, found]).toEqual([2, ["b.py:2: warning [fewer-pieces]"]]);
  expect(stderr).toContain("a.md: This is not UTF-8");
});

test("a missing path does not stop the others", async () => {
  expect(await command("check", "nowhere", "examples/mkdocs")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/nowhere: no such file.*\n.* in 2 files/),
  });
});

test.each([
  [[], "at least one file or folder"],
  [["nowhere.md"], "nowhere.md: no such file"],
  [["package.json"], "check reads only"],
  [[".ci"], "holds no .md"],
])("check %j is refused", async (paths, cause) => {
  expect(await command("check", ...paths)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("the example projects pass", async () => {
  expect(await command("check", "examples/sphinx", "examples/mkdocs")).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("9 snippets"),
  });
});

test("an option that names what the snippet does not have is a warning, as it is on the page", async () => {
  const [one, steps] = ["torch.arange(8).chunk(2)", "x = torch.zeros(2, 3)\ny = x.T"];
  const { found, stdout } = await check({
    "a.html": `<split-scope data-split="3">${one}</split-scope>\n<split-scope split="0">${one}</split-scope>`,
    "b.md": fenced(steps, 'data-to="z"') + fenced(steps, 'data-to="y"'),
    "c.md": fenced(one, 'data-group="g"') + fenced(one, 'data-group="g" data-split="1"'),
  });
  expect(found).toEqual([
    "a.html:1: warning [option]",
    "b.md:2: warning [option]",
    "c.md:5: warning [option]",
  ]);
  expect(stdout).toContain("There is no split 3: this snippet's splits count from 0 to 0.");
  expect(stdout).toContain('There is no step "z"');
});
