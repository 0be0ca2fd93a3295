import { applyEdits } from "../../edit/text";
import type { Framework } from "../../frameworks/types";
import type { Fragment } from "../../snippet/clues/written-calls";
import { interpret } from "../../snippet/interpret";
import { keyOf } from "../../snippet/snippet";
import type { InterpretOptions, Stop } from "../../snippet/trace";
import { ASSUMPTION_COMMENT } from "../notes/kinds/assumed-code";
import type { Binding } from "./bindings";

/** A snippet that fails as the pasted error says. */
export interface Rebuilt {
  source: string;
  /** What its `# given` lines say. */
  bindings: Binding[];
}

/** What every snippet for one paste is written and tried with. */
export interface Workbench {
  framework?: Framework;
  /** The paste's own `# given` lines, by what each answers. They stand before any clue. */
  givens: Map<string, string>;
  options: InterpretOptions;
  /** How much more text may be interpreted, so that a long paste is still answered at once. */
  characters: number;
}

const REFERENCE = /^[A-Za-z_][\w.]*$/;

function givenLine({ fragment, kind, value, isExample, caveat }: Binding): string {
  const subject = fragment.text.replace(/\s*\n\s*/g, " ");
  const line = `# given ${subject}${kind === "tensor" ? ":" : " ="} ${value}`;
  const comment = isExample ? "an example" : caveat;
  return comment ? `${line}  # ${comment}` : line;
}

/** Code, under the imports and the `# given` lines that it lacks. */
export function withGivens(code: string, bindings: Binding[], { framework, givens }: Workbench): Rebuilt {
  const distinct = new Map(bindings.map((binding) => [keyOf(binding.fragment.text), binding]));
  const fresh = [...distinct].filter(([key]) => !givens.has(key)).map(([, binding]) => binding);
  const imports = /^\s*(import|from) /m.test(code) ? [] : (framework?.spelling.imports ?? []);
  const lines = [...givens.values()].filter((line) => !code.includes(line)).concat(fresh.map(givenLine));
  const source = [imports.join("\n"), [...lines, code].join("\n")].filter(Boolean).join("\n\n");
  return { source: `${source}\n`, bindings: fresh };
}

/** The same, with each bound expression that is more than a name replaced: a tensor by `x`, a value by itself. */
function withValuesInPlace(part: Fragment, bindings: Binding[], bench: Workbench): Rebuilt {
  const compound = bindings.filter(({ fragment }) => !REFERENCE.test(fragment.text));
  const edits = compound.map(({ fragment: { from, to }, kind, value }) => ({
    span: { from: from - part.from, to: to - part.from },
    text: kind === "tensor" ? "x" : value,
  }));
  const renamed = bindings.flatMap((binding) => {
    if (!compound.includes(binding)) return binding;
    return binding.kind === "tensor" ? { ...binding, fragment: { ...binding.fragment, text: "x" } } : [];
  });
  return withGivens(applyEdits(part.text, edits), renamed, bench);
}

/** The snippet with a comment, above its first `# given` line, that says what it had to make up. */
export function withAssumption(rebuilt: Rebuilt, assumption: string | undefined): Rebuilt {
  if (!assumption) return rebuilt;
  return {
    ...rebuilt,
    source: rebuilt.source.replace(/^(?=# given)/m, `${ASSUMPTION_COMMENT}${assumption}\n`),
  };
}

export function failsAs({ source }: Rebuilt, bench: Workbench, isAlike: (stop: Stop) => boolean): boolean {
  bench.characters -= source.length;
  if (bench.characters < 0) return false;
  const { stop, needs } = interpret(source, { ...bench.options, assume: false });
  return stop?.refusal !== undefined && needs.length === 0 && isAlike(stop);
}

/** The first of these parts of some code that fails alike with the bindings, in the user's own words if it can. */
export function rebuild(
  parts: Fragment[],
  bindings: Binding[],
  bench: Workbench,
  isAlike: (stop: Stop) => boolean,
): Rebuilt | undefined {
  const drafts = [
    ...parts.map(({ text }) => withGivens(text, bindings, bench)),
    ...parts.map((part) => withValuesInPlace(part, bindings, bench)),
  ];
  const distinct = new Map(drafts.map((draft) => [draft.source, draft]));
  return [...distinct.values()].find((draft) => failsAs(draft, bench, isAlike));
}
