import { appendFileSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { explain } from "../engine/explain";
import { openFile } from "../files/open-file";
import { readInput } from "./data-options";
import { painterFor } from "./terminal";
import { command } from "./testing";

const folder = mkdtempSync(join(tmpdir(), "splitscope-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function tensorOf(data) {
  const quiet = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  return (await readInput(saved(""), { data }).finally(() => quiet.mockRestore())).tensors.x;
}
afterEach(() => vi.unstubAllEnvs());

function saved(content, name = "snippet.py") {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const CHUNK = "x = torch.arange(10)\nparts = torch.chunk(x, 6)\n";
const REFUSED = "np.split(np.arange(10), 3)";
const NEEDY = "q, k, v = qkv.split(width, dim=2)";

test("a pasted error is explained with the snippet that repeats it, and is drawn", async () => {
  const file = saved("ValueError: not enough values to unpack (expected 6, got 4)");
  const [explained, drawn] = [await command("explain", file), await command("svg", file)];
  expect(explained.stdout).toContain("has length 4, 7 or 8");
  expect(explained.stdout).toContain("  a, b, c, d, e, f = torch.chunk(x, 6)");
  expect(drawn.stdout).toContain("Drawn with an assumed x");
});

test.each([
  [CHUNK, 0, 0, 0],
  [REFUSED, 1, 0, 1],
  [NEEDY, 2, 2, 2],
  ["torch.chunk(x,, 3)", 2, 2, 2],
  ["", 2, 2, 2],
])("%j exits %i from explain, %i from svg and %i from port", async (snippet, ...statuses) => {
  const file = saved(snippet);
  const runs = [
    await command("explain", file),
    await command("svg", file),
    await command("port", file, "--to", "jax"),
  ];
  expect(runs.map(({ status }) => status)).toEqual(statuses);
  expect(runs[1].stdout.startsWith("<svg")).toBe(statuses[1] === 0);
});

describe("explain", () => {
  test("gives the verdict, each piece and the fix as changed lines", async () => {
    const { stdout } = await command("explain", saved(CHUNK));
    expect(stdout).toContain("You asked for 6 pieces and get 5.");
    expect(stdout).toMatch(/\[4\] +\(2,\) +x\[8:10\] +view/);
    expect(stdout).toContain("  - parts = torch.chunk(x, 6)\n  + parts = torch.tensor_split(x, 6");
  });

  test("says which lines to add for what it needs", async () => {
    const { stdout } = await command("explain", saved(NEEDY));
    expect(stdout).not.toContain("You get");
    expect(stdout).toMatch(/# given qkv: \(.*\n +# given width = /);
  });

  test("bounds what it prints of a billion pieces", async () => {
    const file = saved("torch.zeros(10**9).split(1)");
    expect((await command("explain", file)).stdout).toContain("… 999,999,989 more");
    const { pieces } = JSON.parse((await command("explain", file, "--json")).stdout).splits[0];
    expect([pieces.length, pieces.first.length]).toEqual([1e9, 1000]);
  });

  test("--json holds each piece's layout and no values", async () => {
    const { status, splits } = JSON.parse((await command("explain", saved(CHUNK), "--json")).stdout);
    expect([status, splits[0].call, splits[0].line, splits[0].input.shape]).toEqual([
      "ok",
      "torch.chunk",
      2,
      [10],
    ]);
    expect(splits[0].pieces.first[1]).toEqual({
      shape: [2],
      dtype: "int64",
      strides: [1],
      offset: 2,
      contiguous: true,
      start: 2,
      stop: 4,
      view: true,
    });
  });

  test("--data binds a file's first tensor to x", async () => {
    for (const [data, shape] of [
      [saved("1,2,3,4\n5,6,7,8\n", "table.csv"), [2, 4]],
      ["src/files/samples/float32.npy", [2, 3, 4]],
    ]) {
      const { stdout } = await command("explain", saved("np.split(x, 2, axis=-1)"), "--json", "--data", data);
      expect(JSON.parse(stdout).splits[0].input.shape).toEqual(shape);
    }
  });

  test.each([
    "fortran-order.npy",
    "compressed.npz",
    "stored.npz",
    "attention.safetensors",
    "gradient-rgb.png",
    "excel-style.csv",
  ])("--data reads %s as the playground does", async (name) => {
    const path = `src/files/samples/${name}`;
    const [first] = await openFile(new File([readFileSync(path)], name));
    expect((await tensorOf(path)).values()).toEqual((await first.load()).values());
  });

  test("--data names the tensor that it took, and --tensor chooses another", async () => {
    const explainData = (...flags) =>
      command(
        "explain",
        saved("x.chunk(3)"),
        "--json",
        "--data",
        "src/files/samples/attention.safetensors",
        ...flags,
      );
    expect((await explainData()).stderr).toMatch(
      /x is ".+" from attention.safetensors.*7 other tensors for --tensor/,
    );
    const { stderr, status } = await explainData("--tensor", "attn.qkv.weight");
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^note: x is "attn.qkv.weight" .* bfloat16\.\n$/),
    ]);
    expect((await explainData("--tensor", "qkv")).stderr).toMatch(/no tensor "qkv".*"attn.qkv.weight"/);
  });

  test.each([
    ["1,2\n,4", "--missing-as-nan", [2, 2]],
    ["1,234;5", '--decimal ","', [1, 2]],
    ["1,05\n2,50", '--separator ";"', [2, 1]],
    ["0,1\n2.5,3.5", "--header", [1, 2]],
    ["0,1\n2.5,3.5", "--no-header", [2, 2]],
    ["name,a\nAda,1\nBo,3", "--skip-text-columns", [2, 1]],
  ])("the refusal of %j offers %s, which opens it", async (text, flags, shape) => {
    const args = ["explain", saved("x.chunk(1)"), "--json", "--data", saved(text, "table.csv")];
    expect(await command(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`: ${flags}\n`),
    });
    const { stdout } = await command(...args, ...flags.replaceAll('"', "").split(" "));
    expect(JSON.parse(stdout).splits[0].input.shape).toEqual(shape);
  });

  test.each(["--config", "--data"])(
    "%s takes a config.json, and line numbers stay the file's",
    async (flag) => {
      const code = saved("x = torch.zeros(config.dim)\nx.chunk(config.heads)");
      const { stdout, stderr } = await command(
        "explain",
        code,
        "--json",
        flag,
        saved('{"dim": 12, "heads": 3}', "config.json"),
      );
      expect(JSON.parse(stdout).splits[0]).toMatchObject({
        line: 2,
        input: { shape: [12] },
        pieces: { length: 3 },
      });
      expect(stderr).toContain("Used 2 fields: `config.dim = 12` and `config.heads = 3`.");
    },
  );

  test("--data reads a tensor that lies past 4 GiB", async () => {
    const gap = 5 * 2 ** 30;
    const header = JSON.stringify({
      a: { dtype: "U8", shape: [2], data_offsets: [gap, gap + 2] },
      b: { dtype: "U8", shape: [gap], data_offsets: [0, gap] },
    });
    const path = saved(BigUint64Array.of(BigInt(header.length)), "sparse.safetensors");
    appendFileSync(path, header);
    truncateSync(path, 8 + header.length + gap);
    appendFileSync(path, Uint8Array.of(7, 9));
    expect([...(await tensorOf(path)).values()]).toEqual([7, 9]);
  });

  test("reads a file that Windows saved as it reads a clean one", async () => {
    const clean = await command("explain", saved(CHUNK));
    expect(await command("explain", saved(`\ufeff${CHUNK.replaceAll("\n", "\r\n")}`))).toEqual(clean);
    expect((await command("explain", saved(Buffer.from(CHUNK, "utf16le")))).stderr).toContain("UTF-8");
  });

  test.each(["\r", "\r\n"])("gives the same fix for a file whose lines end in %j", async (lineEnd) => {
    const code = "import numpy as np\n# ten rows\nx = np.arange(10)\nparts = np.split(x, 3)\nprint(parts)\n";
    const clean = await command("explain", saved(code));
    expect(clean.stdout).toContain("  - parts = np.split(x, 3)\n  + parts = np.array_split(x, 3, axis=0)\n");
    expect(await command("explain", saved(code.replaceAll("\n", lineEnd)))).toEqual(clean);
  });

  test("says what is read, and not to paste, of a file with no tensor", async () => {
    expect((await command("explain", saved("n = 3\n"))).stdout).toContain(
      "splitscope reads code that splits",
    );
  });

  test("names the limit that a huge file passes", async () => {
    expect(await command("explain", saved("x = 1\n".repeat(1e6)))).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("100 kB"),
    });
  });

  test("passes none of a snippet's control characters to the terminal", async () => {
    const { stdout } = await command("explain", saved(`${REFUSED}  # \x1b[2J`));
    expect(stdout).toContain("[2J");
    expect(stdout).not.toContain("\x1b");
  });
});

test("svg writes the chosen split and theme to a file", async () => {
  const out = join(folder, "out.svg");
  await command("svg", saved(`${CHUNK}x.chunk(2)`), "-o", out, "--theme", "dark", "--split", "0");
  expect(readFileSync(out, "utf8")).toMatch(/<title>You asked for 6 pieces and get 5.*fill="#181c25"/s);
});

test("svg says so when its file is named as another format", async () => {
  const result = await command("svg", saved(CHUNK), "-o", join(folder, "out.PNG"));
  expect(result).toEqual({ status: 0, stdout: "", stderr: expect.stringContaining("out.PNG holds SVG") });
});

test("port prints only a snippet, which gives the same pieces", async () => {
  const { stdout } = await command("port", saved(CHUNK), "--to", "tensorflow");
  const [{ call, pieces }] = explain(stdout).splits;
  expect([call, pieces.length, pieces.at(-1).shape]).toEqual(["tf.split", 5, [2]]);
});

test.each([
  [[], "Usage"],
  [["draw"], 'no command "draw"'],
  [["explain"], "takes one FILE"],
  [["explain", "missing.py"], "missing.py: no such file"],
  [["explain", "FILE", "--data", "missing.npy"], "missing.npy: no such file"],
  [["explain", "FILE", "--data", "src"], "src: This is a folder"],
  [["explain", "FILE", "--tensor", "w"], "--tensor goes with --data"],
  [["explain", "FILE", "--jsno"], "--jsno"],
  [["explain", "FILE", "--to", "jax"], "does not take --to"],
  [["port", "FILE", "--to", "pytorch"], "torch, numpy"],
  [["svg", "FILE", "--split", "3"], "no split 3"],
  [["svg", "FILE", "--theme", "blue"], '"light" or "dark"'],
  [["svg", "FILE", "-o", "missing/out.svg"], "missing/out.svg: no such file"],
  [["serve", "--port", "http"], "0 to 65535"],
])("%j is refused with %j", async (args, message) => {
  const result = await command(...args.map((word) => (word === "FILE" ? saved(CHUNK) : word)));
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("colours a terminal, and neither a pipe nor under NO_COLOR", () => {
  const terminal = { isTTY: true, hasColors: () => true };
  vi.stubEnv("FORCE_COLOR", "1");
  vi.stubEnv("NO_COLOR", undefined);
  expect(painterFor(terminal)("red", "text")).toBe("\x1b[31mtext\x1b[39m");
  expect(painterFor({ isTTY: false })("red", "text")).toBe("text");
  vi.stubEnv("NO_COLOR", "1");
  expect(painterFor(terminal)("red", "text")).toBe("text");
});
