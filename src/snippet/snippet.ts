import { contains, type Span } from "../core/span";
import { SCRIPT_FRAMEWORK, SPLIT_NAMES, VOCABULARY } from "./modules";
import { cleanPaste } from "./paste/clean-paste";
import { TokenCursor } from "./syntax/cursor";
import { type OutlineEntry, outlineOf } from "./syntax/outline";
import { parseBlock } from "./syntax/statements";
import { BLANK, lastUnopened, type Token, tokenize } from "./syntax/tokens";
import type { Statement } from "./syntax/tree";

const DECLARATION = /^[^\S\n]*(export )?(const|let|var) +[\w$[{][^=\n]*=/m;
const GIVEN_COMMENT = /^(#|\/\/)\s*given\s/;

/** The calls that tell that a snippet shards a tensor. */
const SHARDING_NAMES = new Set([
  "distribute_tensor",
  "redistribute",
  "parallelize_module",
  "fully_shard",
  "DistributedSampler",
  "NamedSharding",
  "with_sharding_constraint",
  "shard_map",
]);

/** The calls that divide or merge axes. */
export const RESHAPE_NAMES = new Set(["view", "reshape", "rearrange", "flatten", "unflatten", "unfold"]);

/** Ends the earlier blocks of a group of embeds, whose functions matter only where they are called. */
export const END_OF_EARLIER = "# End of the earlier blocks\n";

/** How far before a split's name `VOCABULARY.split` looks, as it does for the `random.` of `random.split(`. */
const LOOK_BEHIND = "random.".length;

/** The text with every comment blanked out but the `# given` lines. */
function withoutComments(text: string, comments: Token[]): string {
  let end = 0;
  const kept = comments.map((comment) => {
    const before = text.slice(end, comment.from);
    end = comment.to;
    return before + (GIVEN_COMMENT.test(comment.text) ? comment.text : BLANK.repeat(comment.text.length));
  });
  return kept.join("") + text.slice(end);
}

function isJavaScript(text: string): boolean {
  const uncommented = text.replace(/#.*/g, "");
  const modules = Object.keys(SCRIPT_FRAMEWORK?.modules ?? {});
  return DECLARATION.test(uncommented) || modules.some((module) => uncommented.includes(module));
}

function splitCallsIn(tokens: Token[], code: string): Token[] {
  return tokens.filter(({ text, from }, place) => {
    if (!SPLIT_NAMES.has(text) || tokens[place - 1]?.text === "def") return false;
    // The pattern reads the bracket and one character more.
    return VOCABULARY.split.test(code.slice(Math.max(from - LOOK_BEHIND, 0), from + text.length + 2));
  });
}

/** The colons of slices, and the index of `parts[rank]`. */
function slicesIn(tokens: Token[]): Token[] {
  return tokens.filter(({ text }, place) => {
    const [before, after] = [tokens[place - 1]?.text, tokens[place + 1]?.text];
    if (text === "rank") return before === "[";
    return text === ":" && (before === "[" || before === "," || after === "]");
  });
}

function callsOf(names: Set<string>, tokens: Token[]): Token[] {
  return tokens.filter(({ text }, place) => names.has(text) && tokens[place + 1]?.text === "(");
}

/** A snippet's text and syntax, which every run over it shares. */
export class Snippet {
  readonly javascript: boolean;
  readonly tokens: Token[];
  /** The `# given` comments. */
  readonly givens: Token[];
  /** The text with its prompts, output and comments blanked out. */
  readonly code: string;
  /** Where each split call stands or, when there is none, each slice. */
  private readonly marks: number[];
  readonly hasSplitCall: boolean;
  readonly hasShardingCall: boolean;
  /** Where the last bracket stands that closes one from before the paste began, or -1. */
  readonly lastUnopened: number;
  /** What was pasted around the code, such as prompts, output and a traceback's other lines. */
  readonly ignored: Span[];
  /** Where the earlier blocks of a group end, or -1. */
  readonly earlierEnd: number;
  private entries?: OutlineEntry[];
  private parsed?: Statement[];

  constructor(readonly source: string) {
    this.earlierEnd = source.lastIndexOf(END_OF_EARLIER);
    const text = cleanPaste(source, VOCABULARY);
    this.ignored = [...text.matchAll(new RegExp(`${BLANK}+`, "g"))]
      .map(({ index, 0: blanks }) => ({ from: index, to: index + blanks.length }))
      .filter(({ from, to }) => source.slice(from, to).trim());
    this.javascript = isJavaScript(text);
    const { tokens, comments } = tokenize(text, this.javascript);
    this.tokens = tokens;
    this.lastUnopened = lastUnopened(tokens);
    this.givens = comments.filter(({ text }) => GIVEN_COMMENT.test(text));
    this.code = withoutComments(text, comments);
    const calls = splitCallsIn(tokens, this.code);
    const shardings = callsOf(SHARDING_NAMES, tokens);
    this.hasSplitCall = calls.length > 0;
    this.hasShardingCall = shardings.length > 0;
    const marked = this.hasSplitCall ? calls : [...slicesIn(tokens), ...shardings];
    this.marks = marked.map(({ from }) => from).sort((one, other) => one - other);
  }

  /** Throws a LimitError when it is nested too deep. */
  get statements(): Statement[] {
    this.parsed ??= parseBlock(new TokenCursor(this.tokens, this.javascript));
    return this.parsed;
  }

  /** What a pattern captures on the last line of a pasted traceback or output that has it. */
  lastReported(pattern: RegExp): string | undefined {
    const found = this.ignored.map(({ from, to }) => pattern.exec(this.source.slice(from, to))?.[1]);
    return found.findLast(Boolean);
  }

  /** Whether some lines are indented with tabs and some with spaces, which Python may read otherwise or refuse. */
  get mixesTabsAndSpaces(): boolean {
    return !this.javascript && /^\v*\t+\w/m.test(this.code) && /^\v* {2,}\w/m.test(this.code);
  }

  get outline(): OutlineEntry[] {
    this.entries ??= outlineOf(this.statements);
    return this.entries;
  }

  /** Whether a stretch of the text seems to hold a split. */
  splitsIn({ from, to }: Span): boolean {
    let [low, high] = [0, this.marks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.marks[middle] ?? 0) < from) low = middle + 1;
      else high = middle;
    }
    return (this.marks[low] ?? to) < to;
  }

  /** The functions and methods that seem to hold a reshape. */
  reshapingFunctions(): Statement<"def">[] {
    const calls = callsOf(RESHAPE_NAMES, this.tokens);
    const definitions = this.outline.map(({ definition }) => definition);
    return definitions.filter((definition) => calls.some((call) => contains(definition, call)));
  }

  /** An expression on one line. */
  textOf({ from, to }: Span): string {
    const text = this.code.slice(from, to);
    return /[\n\v]/.test(text)
      ? text.replace(/\\?\s+/g, " ").replace(/([([]) | (?=\.)|,? (?=[)\]])/g, "$1")
      : text;
  }
}

/** What a `# given` line is matched by: the text without its spacing. */
export function keyOf(text: string): string {
  return text
    .replace(/\s/g, "")
    .replace(/,(?=\))/g, "")
    .replace(/['“”‘’]/g, '"');
}
