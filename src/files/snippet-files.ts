// The files that go into the snippet's text: code, and a model's config.
import { LIMITS, LimitError } from "../core/limits";
import { formatCount } from "../core/words";
import { FileError } from "./listing";

/** A number as it was written. JSON.parse would turn the float `4.0` into the integer 4, which Python tells apart. */
export class WrittenNumber {
  constructor(readonly text: string) {}
}

export type ConfigValue = WrittenNumber | string | boolean | null | ConfigValue[] | ModelConfig;
export type ModelConfig = Map<string, ConfigValue>;

const CONFIG_BYTES = 5_000_000;
const HEAD_BYTES = 512;
/** Python's json module also writes Infinity and NaN. */
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?(?:\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|Infinity)|NaN)/g;
const NUMBER_KEY = "written number";

async function readText(file: File, mostBytes: number, kind: string): Promise<string> {
  if (file.size > mostBytes) {
    throw new LimitError(
      `It takes ${formatCount(file.size)} bytes, and the limit for ${kind} is ${formatCount(mostBytes / 1000)} kB.`,
    );
  }
  const text = await file.text();
  if (text.includes("\0")) throw new FileError("This is not UTF-8 text. Save it as UTF-8.");
  if (!text.trim()) throw new FileError("The file is empty.");
  return text;
}

export async function readCode(file: File): Promise<string> {
  return (await readText(file, LIMITS.snippetBytes, "a snippet")).replace(/\r\n?/g, "\n");
}

/** The first bracket tells, whatever stands before it: an object is a config, and a list is a tensor's values. */
export async function isConfig(file: File): Promise<boolean> {
  return /\.json$/i.test(file.name) && /^[^[]*\{/.test(await file.slice(0, HEAD_BYTES).text());
}

function revive(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return NUMBER_KEY in value ? new WrittenNumber(String(value[NUMBER_KEY])) : new Map(Object.entries(value));
}

export async function readConfig(file: File): Promise<ModelConfig> {
  const text = await readText(file, CONFIG_BYTES, "a config");
  const withNumbersAs = (spell: (number: string) => string): string =>
    text.replace(STRING_OR_NUMBER, (whole, number?: string) => (number ? spell(number) : whole));
  let config: unknown;
  try {
    // Numbers of the same length first, so that a fault is reported where the file has it.
    JSON.parse(withNumbersAs((number) => (/\d/.test(number) ? number : "0".padEnd(number.length))));
    config = JSON.parse(
      withNumbersAs((number) => JSON.stringify({ [NUMBER_KEY]: number })),
      revive,
    );
  } catch (error) {
    // The parser's message may quote several lines of the file.
    throw new FileError(`This is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}.`);
  }
  if (config instanceof Map) return config;
  throw new FileError("A config is a JSON object, with its fields between { and }.");
}
