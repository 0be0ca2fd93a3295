import { readdir, readFile, stat } from "node:fs/promises";
import { extname, join, normalize } from "node:path";
import { LIMITS, LimitError } from "../../core/limits";
import { printable } from "../../core/printable";
import { formatSeries, plural } from "../../core/words";
import { EXIT } from "../exit-status";
import { decodeText, withFile } from "../input";
import { warn } from "../terminal";
import type { HtmlWriter } from "./as-html";
import { type CheckMessage, checkPage, checkScript } from "./check-blocks";
import { type CodeBlock, markedBlock } from "./code-block";
import { htmlBlocks } from "./html-blocks";
import { markdownAsHtml } from "./markdown";
import { notebookBlocks } from "./notebook-blocks";
import { restAsHtml } from "./rest";

interface SourceKind {
  blocksIn(text: string): CodeBlock[];
  check(blocks: CodeBlock[]): CheckMessage[];
}

function markup(asHtml: HtmlWriter): SourceKind {
  return { blocksIn: (text) => htmlBlocks(asHtml(text.split("\n")).join("\n")), check: checkPage };
}

const MARKDOWN = markup(markdownAsHtml);
const HTML: SourceKind = { blocksIn: htmlBlocks, check: checkPage };

const KINDS = new Map<string, SourceKind>([
  [".md", MARKDOWN],
  [".markdown", MARKDOWN],
  [".mdx", MARKDOWN],
  [".rst", markup(restAsHtml)],
  [".html", HTML],
  [".htm", HTML],
  [".ipynb", { blocksIn: notebookBlocks, check: checkPage }],
  [".py", { blocksIn: wholeScript, check: (blocks) => blocks.flatMap(checkScript) }],
]);

const EXTENSIONS = formatSeries([...KINDS.keys()], "or");

/** Beside hidden folders, these hold other people's code. */
const FOREIGN_FOLDERS = ["node_modules", "site-packages"];

function wholeScript(text: string): CodeBlock[] {
  const lines = text.split("\n").map((line, place) => ({ text: line, number: place + 1 }));
  return [markedBlock({ classes: [], attribute: () => undefined }, 1, lines)];
}

function kindOf(path: string): SourceKind | undefined {
  return KINDS.get(extname(path).toLowerCase());
}

/** Runs `splitscope check`, and gives its exit status. A path that cannot be read does not stop the others. */
export async function checkPaths(paths: string[]): Promise<number> {
  let hasUnreadPath = false;
  function passOver({ message }: Error): [] {
    hasUnreadPath = true;
    warn(message);
    return [];
  }
  const files = new Set((await Promise.all(paths.map((path) => filesAt(path).catch(passOver)))).flat());
  const counts = { files: 0, snippets: 0, error: 0, warning: 0, "not checked": 0 };
  for (const file of files) {
    try {
      const { blocks, messages } = await withFile(file, () => checkFile(file));
      counts.files++;
      counts.snippets += blocks.length;
      for (const { line, kind, text } of messages) {
        counts[kind]++;
        process.stdout.write(`${printable(`${file}:${line}: ${kind}: ${text}`).replaceAll("\n", " ")}\n`);
      }
    } catch (error) {
      passOver(error as Error);
    }
  }
  const read = `${plural(counts.snippets, "snippet")} in ${plural(counts.files, "file")}`;
  const found = `${plural(counts.error, "error")}, ${plural(counts.warning, "warning")}`;
  process.stderr.write(`${read}: ${found}, ${counts["not checked"]} not checked.\n`);
  if (hasUnreadPath) return EXIT.notDone;
  return counts.error + counts.warning > 0 ? EXIT.fault : EXIT.ok;
}

async function checkFile(file: string): Promise<{ blocks: CodeBlock[]; messages: CheckMessage[] }> {
  const kind = kindOf(file);
  if (!kind) throw new Error(`check reads only ${EXTENSIONS} files.`);
  if ((await stat(file)).size > LIMITS.textFileBytes)
    throw new LimitError(`This file is past the limit of ${LIMITS.textFileBytes / 1e6} MB.`);
  const blocks = kind.blocksIn(decodeText(await readFile(file)).replace(/\r\n?/g, "\n"));
  return { blocks, messages: kind.check(blocks) };
}

function filesAt(path: string): Promise<string[]> {
  return withFile(path, async () => {
    if (!(await stat(path)).isDirectory()) return [normalize(path)];
    const files = await filesUnder(path);
    if (files.length === 0) throw new Error(`This folder holds no ${EXTENSIONS} file.`);
    return files.sort();
  });
}

async function filesUnder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const found = entries
    .filter(({ name }) => !name.startsWith(".") && !FOREIGN_FOLDERS.includes(name))
    .map((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path);
      return kindOf(path) ? [path] : [];
    });
  return (await Promise.all(found)).flat();
}
