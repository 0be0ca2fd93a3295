import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Readable } from "node:stream";
import { format } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scripts } from "../package.json";
import { checkPage } from "../src/cli/check/check-blocks";
import { htmlBlocks } from "../src/cli/check/html-blocks";
import { markdownAsHtml } from "../src/cli/check/markdown";
import { restAsHtml } from "../src/cli/check/rest";
import { HELP } from "../src/cli/help";
import { command } from "../src/cli/testing";
import { follow, renderSvg } from "../src/index";
import { readLink } from "../src/ui/app/link";
import { VIEW_OPTIONS } from "../src/ui/view-options";
import { VIEW_KEYS } from "../src/ui/view-state";
import { commandsOn } from "./manual/commands";
import { isOnlyComments, isSnippet, PAGES } from "./manual/pages";

const CODE = PAGES.flatMap(({ code }) => code);
const ANY_SNIPPET = "x = torch.arange(24).reshape(2, 3, 4)\nparts = x.chunk(2, dim=-1)\n";

/** The reader's own files, which the pages name but do not show. */
const READER_FILES = {
  "model.safetensors": readFileSync("src/files/samples/attention.safetensors"),
  "config.json": '{"hidden_size": 4096}',
  "model.py": "q, k, v = torch.empty(2, 3 * config.hidden_size).chunk(3, dim=-1)\n",
  "train.py": "import numpy as np\n\nfolds = np.split(np.arange(10), 3)\n",
  "docs/heads.md":
    "# Heads\n\n```{.python .splitscope}\nx = torch.arange(10)\nheads = torch.chunk(x, 6)\n```\n",
};

const blocksOf = (asHtml) => (text) => htmlBlocks(asHtml(text.split("\n")).join("\n"));
const markdownBlocks = blocksOf(markdownAsHtml);
const FIGURE_READERS = {
  html: htmlBlocks,
  rst: blocksOf(restAsHtml),
  markdown: markdownBlocks,
  mdx: markdownBlocks,
};

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "splitscope-manual-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test.each(CODE.filter(isSnippet))(
  "the snippet at $place has the status on its fence",
  ({ text, mark = "ok" }) => {
    const source = isOnlyComments(text) ? text + ANY_SNIPPET : text;
    const { status, error } = follow(source);
    expect(status, error?.message).toBe(mark);
    expect(renderSvg(source)).toContain("<path");
  },
);

test.each(CODE.filter(({ language, text }) => language === "text" && /^\w*Error: /m.test(text)))(
  "the error at $place is recognised",
  ({ text }) => expect(follow(text).notes).not.toEqual([]),
);

test.each(
  CODE.filter(({ language, text }) => ["js", "ts"].includes(language) && text.includes('from "splitscope"')),
)("the program at $place runs, and prints what its comments say", async ({ text }) => {
  const program = text.replaceAll('from "splitscope"', `from ${JSON.stringify(resolve("src/index.ts"))}`);
  const log = vi.spyOn(console, "log").mockReturnValue();
  onTestFinished(() => log.mockRestore());
  await import(join(folderWith({ "example.ts": program }), "example.ts"));
  const promised = [...text.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, output]) => output);
  expect(log.mock.calls.map((values) => format(...values))).toEqual(expect.arrayContaining(promised));
});

test.each(
  CODE.flatMap(({ place, language, text }) =>
    (FIGURE_READERS[language]?.(text) ?? []).map((figure) => ({ place, figure })),
  ),
)("the embedded figure at $place runs", ({ figure }) => {
  expect(checkPage([figure]).filter(({ kind }) => kind !== "warning")).toEqual([]);
});

describe.each(PAGES.flatMap(commandsOn))(
  "$place: $line",
  ({ line, args, input, output, snippet = ANY_SNIPPET }) => {
    test("has only the options that the help lists", () => {
      const options = line.slice(line.indexOf("splitscope ")).match(/--[a-z-]+/g) ?? [];
      expect([`splitscope ${args[0]} `, ...options].filter((word) => !HELP.includes(word))).toEqual([]);
    });

    // The server never ends, so e2e/package.spec.ts runs it.
    if (args[0] === "serve") return;

    test("runs, and prints what the page shows", async () => {
      const snippets = args.filter((word) => word.endsWith(".py")).map((name) => [name, snippet]);
      const home = process.cwd();
      const stdin = vi
        .spyOn(process, "stdin", "get")
        .mockReturnValue(Readable.from([Buffer.from(input ?? snippet)]));
      process.chdir(folderWith({ ...Object.fromEntries(snippets), ...READER_FILES }));
      const { status, stdout, stderr } = await command(...args).finally(() => {
        process.chdir(home);
        stdin.mockRestore();
      });
      // A refusal or a warning exits with 1, and a page may show one.
      expect(status, stderr).toBeLessThan(2);
      if (output) expect((stdout + stderr).trimEnd()).toBe(output);
    });
  },
);

test.each(CODE.filter(({ language, text }) => language === "text" && text.startsWith("#code=")))(
  "the link at $place opens a snippet that runs",
  ({ text }) => {
    const { code, problems } = readLink(text.trim());
    expect(problems).toEqual([]);
    expect(follow(code).status).toBe("ok");
  },
);

test("the playground's page lists every key of a link", () => {
  const { code } = PAGES.find(({ path }) => path === "docs/playground.md");
  const listed = code.map(({ text }) => text);
  expect([...VIEW_KEYS, ...VIEW_OPTIONS].filter((key) => !listed.includes(key))).toEqual([]);
});

test.each(PAGES)("$path names only scripts and pages that exist", ({ path, prose, code }) => {
  const named = code.flatMap(({ text }) => [...text.matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name));
  const linked = [...prose.matchAll(/\]\(([^):#]+)(?:#[^)]*)?\)/g)].map(([, target]) => target);
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
  expect(linked.filter((target) => !existsSync(join(dirname(path), target)))).toEqual([]);
});
