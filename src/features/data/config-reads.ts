import { keyOf, Snippet } from "../../snippet/snippet";
import type { Token } from "../../snippet/syntax/tokens";

/** One step from a config towards a field, such as `.rope_scaling` or `["factor"]`. */
export interface FieldStep {
  key: string;
  /** The whole expression up to and with this step, as a `# given` line names it. */
  text: string;
}

/** A place where a snippet reads from a config. */
export interface ConfigRead {
  /** The variable or attribute that holds the config, such as `config` or `text_config`. */
  holder: string;
  steps: FieldStep[];
}

/** What code calls a config, alone or as the last word of a name or class: `cfg`, `model_args`, `LlamaConfig`. */
const CONFIG_WORDS = new Set([
  ...["config", "configs", "configuration", "cfg", "conf", "settings"],
  ...["args", "arguments", "params", "hparams", "hp", "opt", "opts", "options"],
]);

function soundsLikeConfig(name: string): boolean {
  const lastWord = name.split(/_|(?=[A-Z][a-z])/).at(-1) ?? "";
  return CONFIG_WORDS.has(lastWord.toLowerCase());
}

/** The names that hold a config, by their own words or by an annotation such as `c: GPTConfig`. */
function holdersIn(tokens: Token[]): Set<string> {
  const holders = new Set<string>();
  tokens.forEach(({ kind, text }, place) => {
    if (kind !== "name" || !soundsLikeConfig(text)) return;
    const isClass = text[0] !== text[0]?.toLowerCase() && text !== text.toUpperCase();
    if (!isClass) holders.add(text);
    else if (tokens[place - 1]?.text === ":" && tokens[place]?.indent === undefined) {
      holders.add(tokens[place - 2]?.text ?? "");
    }
  });
  return holders;
}

/** The place of the bracket that closes the one at `opening`. */
function closingOf(tokens: Token[], opening: number): number {
  let place = opening;
  for (let depth = 1; depth > 0 && place + 1 < tokens.length; ) {
    const text = tokens[++place]?.text;
    if (text === "(") depth++;
    else if (text === ")") depth--;
  }
  return place;
}

/** The key that is read just after `last`, and the place where that reading ends. */
function stepAfter(tokens: Token[], last: number): { key: string; end: number } | undefined {
  const [first, second, third, fourth] = tokens.slice(last + 1, last + 5);
  const quoted = (token?: Token): string | undefined =>
    token?.kind === "string" ? token.text.slice(1, -1) : undefined;
  if (first?.indent !== undefined || !second) return undefined;
  if (first?.text === "[") {
    const key = third?.text === "]" ? quoted(second) : undefined;
    return key === undefined ? undefined : { key, end: last + 3 };
  }
  if (first?.text !== "." || second.kind !== "name") return undefined;
  if (third?.text !== "(") return { key: second.text, end: last + 2 };
  const key = second.text === "get" ? quoted(fourth) : undefined;
  return key === undefined ? undefined : { key, end: closingOf(tokens, last + 3) };
}

/** The place where the dotted name that ends at `last` starts, as at `self` in `self.model.config`. */
function startOfPath(tokens: Token[], last: number): number {
  let start = last;
  while (tokens[start - 1]?.text === "." && tokens[start - 2]?.kind === "name") start -= 2;
  return start;
}

/** Each distinct `config.a.b`, `self.config["a"]`, `cfg.get("a")` and `getattr(config, "a", None)` in a snippet. */
export function findConfigReads(source: string): ConfigRead[] {
  const snippet = new Snippet(source);
  const { tokens } = snippet;
  const holders = holdersIn(tokens);
  const textOf = (first: number, last: number): string =>
    snippet.textOf({ from: tokens[first]?.from ?? 0, to: tokens[last]?.to ?? 0 });
  const reads = new Map<string, ConfigRead>();
  for (let place = 0; place < tokens.length; place++) {
    const holder = tokens[place]?.text ?? "";
    if (!holders.has(holder)) continue;
    const start = startOfPath(tokens, place);
    const steps: FieldStep[] = [];
    let end = place;
    for (let step = stepAfter(tokens, end); step; step = stepAfter(tokens, end)) {
      steps.push({ key: step.key, text: textOf(start, step.end) });
      end = step.end;
    }
    const [comma, name] = tokens.slice(end + 1, end + 3);
    if (tokens[start - 2]?.text === "getattr" && comma?.text === "," && name?.kind === "string") {
      steps.push({ key: name.text.slice(1, -1), text: textOf(start - 2, closingOf(tokens, start - 1)) });
    }
    const isWritten = tokens[end + 1]?.text === "=";
    const key = keyOf(steps.at(-1)?.text ?? "");
    // `config.text_config.dim` is met again from `text_config`, and the first meeting has the whole path.
    const isNew = key !== "" && !reads.has(key);
    if (isNew && !isWritten && tokens[start - 1]?.text !== ".") reads.set(key, { holder, steps });
  }
  return [...reads.values()];
}
