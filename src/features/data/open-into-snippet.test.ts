import { describe, expect, test } from "vitest";
import { explain } from "../../engine/explain";
import { createSession } from "../session";
import { dataQueries } from "./queries";

const engine = dataQueries(createSession());
const openCode = (content) => engine.openCode("job", new File([content], "model.py"));
const openConfig = (json, source) => engine.openConfig("job", new File([json], "config.json"), source);

describe("a .py file", () => {
  test("as Windows saves it becomes the clean text", async () => {
    expect((await openCode("\ufeffx = 1\r\ny = 2\r\n")).result.source).toBe("x = 1\ny = 2\n");
  });

  test.each([
    ["#".repeat(100_001), "100,001 bytes, and the limit for a snippet is 100 kB"],
    [Buffer.from("x = 1", "utf16le"), "not UTF-8"],
    ["\n", "empty"],
  ])("is refused with the cause %#", async (content, cause) => {
    expect((await openCode(content)).refused).toContain(cause);
  });
});

describe("a config.json", () => {
  const CONFIG = `\ufeff{
    "dim": 24, "ratio": 4.0, "eps": 1e-05, "bias": false, "window": null, "act": "silu", "limit": [0.0, Infinity],
    "depths": [2, 6], "rope": {"factor": 8, "sections": [4, 8]},
    "text_config": {"heads": 4, "width": 8}, "vision_config": {"heads": 6, "patch": 14}
  }`;

  test.each([
    ["config.dim", "config.dim = 24"],
    ["self.config.ratio", "self.config.ratio = 4.0"],
    ["args.eps", "args.eps = 1e-05"],
    ["model.cfg.bias", "model.cfg.bias = False"],
    ["model_args.window", "model_args.window = None"],
    ["config.act.lower()", 'config.act = "silu"'],
    ["config.limit", 'config.limit = [0.0, float("Infinity")]'],
    ["config.depths[1]", "config.depths = [2, 6]"],
    ["config.rope.factor", "config.rope.factor = 8"],
    ["config.rope['sections']", "config.rope['sections'] = [4, 8]"],
    ['cfg.get("dim", max(1, 2))', 'cfg.get("dim", max(1, 2)) = 24'],
    ['getattr(self.config, "dim", None)', 'getattr(self.config, "dim", None) = 24'],
    ["config.vision_config.heads", "config.vision_config.heads = 6"],
    ["text_config.heads", "text_config.heads = 4"],
    ["config.patch", "config.patch = 14"],
  ])("answers %s", async (expression, line) => {
    const source = `y = ${expression}`;
    expect((await openConfig(CONFIG, source)).result.source).toBe(`# given ${line}\n${source}`);
  });

  test.each([
    "self.config.dim",
    "config.rope.factor * 3",
    'config.rope["factor"] * 3',
    'getattr(config, "dim", 5)',
    'cfg.get("dim")',
    "int(args.ratio * args.depths[1])",
    '24 if config.act == "silu" and config.window is None and not config.bias else 5',
  ])("gives the engine %s", async (length) => {
    const { source } = (await openConfig(CONFIG, `torch.zeros(${length}).chunk(2)`)).result;
    expect(explain(source).splits[0].input.shape).toEqual([24]);
  });

  test("finds a config by its annotation, and passes over comments, tensors and writes", async () => {
    const code =
      "def f(x, c: GPTConfig):\n    c.eps = 1  # c.act\n    return x.chunk(c.dim, x.dim), self.ratio";
    expect((await openConfig(CONFIG, code)).result.source).toBe(`# given c.dim = 24\n${code}`);
  });

  test("replaces an earlier line, and says what it used and what it could not", async () => {
    const code = "y = config.dim, config.width, config.heads, config.vocab";
    expect((await openConfig(CONFIG, `# given config.dim = 1\n${code}`)).result).toEqual({
      source: `# given config.dim = 24\n# given config.width = 8\n${code}`,
      notice:
        "Used 2 fields: `config.dim = 24` and `config.width = 8`. Taken from a nested config: `text_config.width`. " +
        "The file has no `vocab`. Its nested configs disagree on `heads`, so give that yourself.",
    });
  });

  test("keeps a string on its one line", async () => {
    const { source } = (await openConfig('{"act": "a\\n\u2028b  c"}', "config.act")).result;
    expect(source).toBe('# given config.act = "a\\n\\u2028b \\u0020c"\nconfig.act');
  });

  test.each([
    ['{"dim": 4,}', "config.dim", "not valid JSON"],
    ['// mine\n{"dim": 4, "ids": [1]}', "config.dim", "not valid JSON"],
    [CONFIG, "torch.zeros(4).chunk(2)", "reads no config field"],
    [CONFIG, "config.vocab", "has no `vocab`"],
    [`{"ids": [${Array(60_000).fill(1)}]}`, "config.ids", "past the limit of 100 kB"],
  ])("is refused with the cause %#", async (json, source, cause) => {
    expect((await openConfig(json, source)).refused).toContain(cause);
  });

  test("that holds a list is data", async () => {
    expect(await openConfig("[1, 2]", "")).toEqual({ result: "data" });
  });
});
