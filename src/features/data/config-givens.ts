import { formatFirstFew, plural } from "../../core/words";
import { FileError } from "../../files/listing";
import { type ConfigValue, type ModelConfig, WrittenNumber } from "../../files/snippet-files";
import { keyOf } from "../../snippet/snippet";
import { type ConfigRead, findConfigReads } from "./config-reads";

/** The two sides of a line such as `# given config.n_head = 12`. */
export interface ConfigGiven {
  text: string;
  answer: string;
}

export interface UsedConfig {
  givens: ConfigGiven[];
  /** What was used and what was not, in sentences with `code` marked. */
  notice: string;
}

/** A config or one inside it. `name` is its key, and empty for the whole file. */
interface ConfigSection {
  name: string;
  fields: ModelConfig;
}

const NAMED_FIELDS = 12;
const LONGEST_SHOWN_VALUE = 30;
/** A `# given` line is one line with single spaces, and shows all that it holds. */
const NEEDS_ESCAPE = /[\p{C}`]|[^\S ]|(?<= ) /gu;

function escaped(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16);
  return hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`;
}

function asPython(value: ConfigValue): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return JSON.stringify(value).replace(NEEDS_ESCAPE, escaped);
  if (value instanceof WrittenNumber) return /\d/.test(value.text) ? value.text : `float("${value.text}")`;
  if (Array.isArray(value)) return `[${value.map(asPython).join(", ")}]`;
  return `{${[...value].map(([key, inner]) => `${asPython(key)}: ${asPython(inner)}`).join(", ")}}`;
}

function sectionsOf(fields: ModelConfig, name = ""): ConfigSection[] {
  const inner = [...fields].flatMap(([key, value]) => (value instanceof Map ? sectionsOf(value, key) : []));
  return [{ name, fields }, ...inner];
}

/** The sections that a read may mean: the one that its variable is named after, else the file, else any that fits. */
function candidatesFor({ holder, steps }: ConfigRead, sections: ConfigSection[]): ConfigSection[] {
  const fitting = sections.filter(({ fields }) => fields.has(steps[0]?.key ?? ""));
  const isNamed = sections.some(({ name }) => name === holder);
  if (isNamed) return fitting.filter(({ name }) => name === holder);
  return fitting[0]?.name === "" ? fitting.slice(0, 1) : fitting;
}

/** Follows a read to its first value that is no section. A section that is only handed on needs no line. */
function lookUp({ steps }: ConfigRead, { fields }: ConfigSection): ConfigGiven | "absent" | "section" {
  let section = fields;
  for (const { key, text } of steps) {
    const value = section.get(key);
    if (value === undefined) return "absent";
    if (!(value instanceof Map)) return { text, answer: asPython(value) };
    section = value;
  }
  return "section";
}

function series(items: Iterable<string>): string {
  const marked = [...items].map((item) => `\`${item}\``);
  return formatFirstFew(marked, NAMED_FIELDS);
}

function shown({ text, answer }: ConfigGiven): string {
  return answer.length > LONGEST_SHOWN_VALUE ? text : `${text} = ${answer}`;
}

/** The `# given` lines for the config fields that a snippet reads. Refuses a config that has none of them. */
export function givensFromConfig(source: string, config: ModelConfig): UsedConfig {
  const sections = sectionsOf(config);
  const givens = new Map<string, ConfigGiven>();
  const [absent, ambiguous, borrowedFrom] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const read of findConfigReads(source)) {
    const candidates = candidatesFor(read, sections);
    const found = candidates.map((section) => lookUp(read, section));
    const [first = "absent"] = found;
    const field = read.steps.map(({ key }) => key).join(".");
    if (new Set(found.map((each) => JSON.stringify(each))).size > 1) ambiguous.add(field);
    else if (first === "absent") absent.add(field);
    else if (first !== "section") {
      givens.set(keyOf(first.text), first);
      const name = candidates[0]?.name;
      if (name && name !== read.holder) borrowedFrom.add(`${name}.${field}`);
    }
  }
  const leftOut = [
    absent.size > 0 && `The file has no ${series(absent)}.`,
    ambiguous.size > 0 && `Its nested configs disagree on ${series(ambiguous)}, so give that yourself.`,
  ].filter((sentence) => sentence !== false);
  if (givens.size === 0) {
    const noReads =
      "The snippet reads no config field, such as `config.hidden_size`. Open or paste the code first.";
    throw new FileError(
      leftOut.length > 0 ? `None of its fields is of use to the snippet. ${leftOut.join(" ")}` : noReads,
    );
  }
  const used = [
    `Used ${plural(givens.size, "field")}: ${series([...givens.values()].map(shown))}.`,
    ...(borrowedFrom.size > 0 ? [`Taken from a nested config: ${series(borrowedFrom)}.`] : []),
  ];
  return { givens: [...givens.values()], notice: [...used, ...leftOut].join(" ") };
}
