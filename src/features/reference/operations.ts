import { LIBRARIES } from "../../frameworks/registry";
import type { Library } from "../../frameworks/types";
import { OPERATORS, UNARY_METHODS } from "../../snippet/syntax/operators";
import type { ReferenceLibrary, ReferenceOperation } from "./types";

/** How Python's special methods are written. */
const SYNTAX = new Map([
  ["__getitem__", "x[…]"],
  ["__setitem__", "x[…] = y"],
  ["__len__", "len(x)"],
  ...[...UNARY_METHODS].map(([symbol, method]) => [method, `${symbol}x`] as const),
  ...OPERATORS.flatMap(({ symbol, method, reflected, inPlace }): [string, string][] => {
    const written = `x ${symbol} y`;
    // A comparison's reflection is another comparison, which has its own entry.
    if (!inPlace) return [[method, written]];
    return [
      [method, written],
      [reflected, written],
      [inPlace, `x ${symbol}= y`],
    ];
  }),
]);

const INDEXING = ".__getitem__";

function operationsOf({ functions, methods, properties }: Library): ReferenceOperation[] {
  const bySummary = new Map<string, Set<string>>();
  const list = (table: Library["functions"], written: (name: string) => string | undefined): void => {
    for (const [name, { summary }] of Object.entries(table)) {
      const spelling = written(name)?.replace(`${INDEXING}()`, INDEXING).replace(INDEXING, "[…]");
      if (spelling) bySummary.set(summary, (bySummary.get(summary) ?? new Set<string>()).add(spelling));
    }
  };
  list(functions, (name) => name);
  list(methods, (name) => SYNTAX.get(name) ?? `x.${name}()`);
  // An accessor such as `iloc` is listed with its brackets.
  list(properties, (name) => (Object.hasOwn(methods, name + INDEXING) ? undefined : `x.${name}`));
  const operations = [...bySummary].map(([summary, spellings]) => ({ summary, spellings: [...spellings] }));
  return operations.sort((one, other) =>
    (one.spellings[0] ?? "").localeCompare(other.spellings[0] ?? "", "en"),
  );
}

/** Everything beside the split calls that a snippet can use, from the frameworks' own tables. */
export function listOperations(): ReferenceLibrary[] {
  return LIBRARIES.flatMap(({ title, library }) =>
    library ? { title, operations: operationsOf(library) } : [],
  );
}
