import { open } from "node:fs/promises";
import { basename } from "node:path";
import type { parseArgs } from "node:util";
import type { Tensor } from "../core/tensor/tensor";
import { formatFirstFew, formatShape, plural } from "../core/words";
import { givensFromConfig } from "../features/data/config-givens";
import type { FileTensor } from "../files/file-tensor";
import { FileError, type TableOptions } from "../files/listing";
import { openFile } from "../files/open-file";
import { isConfig, readConfig } from "../files/snippet-files";
import { diskFile } from "./disk-file";
import { readSnippet, withFile } from "./input";
import { note } from "./terminal";

/** The options that say how to read the file of `--data`. */
const READING_OPTIONS = {
  tensor: { type: "string" },
  separator: { type: "string" },
  decimal: { type: "string" },
  header: { type: "boolean" },
  "no-header": { type: "boolean" },
  "missing-as-nan": { type: "boolean" },
  "skip-text-columns": { type: "boolean" },
} as const;

export const DATA_OPTIONS = {
  data: { type: "string" },
  config: { type: "string" },
  ...READING_OPTIONS,
} as const;

type DataOptions = ReturnType<typeof parseArgs<{ options: typeof DATA_OPTIONS }>>["values"];

/** A snippet, and the tensors that it is run with. */
export interface CommandInput {
  source: string;
  tensors: Record<string, Tensor>;
}

/** Separators that are awkward to type in a shell. */
const NAMED_SEPARATORS = new Map([
  ["tab", "\t"],
  ["\\t", "\t"],
  ["space", " "],
]);
const NAMED_TENSORS = 10;

function tableOptionsOf(options: DataOptions): TableOptions {
  const { separator, decimal, header, "no-header": noHeader } = options;
  if (decimal !== undefined && decimal !== "." && decimal !== ",")
    throw new Error('--decimal takes "." or ",".');
  if (separator === "") throw new Error("--separator takes the text between two cells, or tab or space.");
  if (header && noHeader) throw new Error("Give --header or --no-header, not both.");
  return {
    separator: NAMED_SEPARATORS.get(separator ?? "") ?? separator,
    decimal,
    header: noHeader ? false : header,
    missingAsNaN: options["missing-as-nan"],
    skipTextColumns: options["skip-text-columns"],
  };
}

function asFlags({ separator, decimal, header, missingAsNaN, skipTextColumns }: TableOptions): string {
  const flags = [
    separator && `--separator "${separator}"`,
    decimal && `--decimal "${decimal}"`,
    header !== undefined && (header ? "--header" : "--no-header"),
    missingAsNaN && "--missing-as-nan",
    skipTextColumns && "--skip-text-columns",
  ];
  return flags.filter(Boolean).join(" ");
}

/** Runs work on a file from the disk. A refusal lists the flags that get past it, as the playground has buttons. */
function withDiskFile<Result>(path: string, work: (file: File) => Promise<Result>): Promise<Result> {
  return withFile(path, async () => {
    const handle = await open(path);
    try {
      const stats = await handle.stat();
      if (!stats.isFile()) throw new Error("This is a folder or a pipe, and a file is needed.");
      return await work(diskFile(handle, basename(path), stats.size));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const ways = error.readings.map(({ label, table }) => `\n  ${label}: ${asFlags(table)}`);
      throw new Error(error.message + ways.join(""));
    } finally {
      await handle.close();
    }
  });
}

function namesOf(entries: FileTensor[]): string {
  const names = entries.map(({ name }) => `"${name}"`);
  return formatFirstFew(names, NAMED_TENSORS);
}

async function loadTensor(file: File, wanted: string | undefined, table: TableOptions): Promise<Tensor> {
  const entries = await openFile(file, { table });
  const entry = entries.find(({ name }) => wanted === undefined || name === wanted);
  if (!entry) {
    const alike = entries.filter(({ name }) => name.includes(wanted ?? ""));
    throw new Error(
      `There is no tensor "${wanted}". The file has ${namesOf(alike.length > 0 ? alike : entries)}.`,
    );
  }
  const others = entries.filter((other) => other !== entry);
  const choice =
    wanted === undefined && others.length > 0
      ? [`The file has ${plural(others.length, "other tensor")} for --tensor: ${namesOf(others)}.`]
      : [];
  if (entry.refused)
    throw new Error([`"${entry.name}" cannot be loaded.`, entry.refused, ...choice].join(" "));
  const tensor = await entry.load();
  const taken = `x is "${entry.name}" from ${file.name}, ${formatShape(tensor.shape)} ${tensor.dtype}.`;
  note([taken, ...(entry.remarks ?? []), ...choice].join(" "));
  return tensor;
}

/** The lines go at the end, so that line numbers stay those of the user's file. */
async function withConfig(source: string, file: File): Promise<string> {
  const { givens, notice } = givensFromConfig(source, await readConfig(file));
  note(`${file.name}: ${notice}`);
  return [source.trimEnd(), ...givens.map(({ text, answer }) => `# given ${text} = ${answer}`), ""].join(
    "\n",
  );
}

/** Reads a snippet with its `--config` and `--data`, and says on standard error what it took from those. */
export async function readInput(path: string, options: DataOptions): Promise<CommandInput> {
  const { data, config, tensor } = options;
  const stray = Object.keys(READING_OPTIONS).find((option) => option in options);
  if (stray && data === undefined) throw new Error(`--${stray} goes with --data FILE.`);
  const table = tableOptionsOf(options);
  const written = await readSnippet(path);
  const source =
    config === undefined ? written : await withDiskFile(config, (file) => withConfig(written, file));
  if (data === undefined) return { source, tensors: {} };
  return withDiskFile(data, async (file): Promise<CommandInput> => {
    if (await isConfig(file)) return { source: await withConfig(source, file), tensors: {} };
    return { source, tensors: { x: await loadTensor(file, tensor, table) } };
  });
}
