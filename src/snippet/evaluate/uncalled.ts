// A model file defines functions and classes and calls none of them. Those worth showing are read on their own.

import { contains, type Span } from "../../core/span";
import type { Snippet } from "../snippet";
import type { Interpreter } from "../state/interpreter";
import { entryAt, isForward, type OutlineEntry } from "../syntax/outline";
import type { Statement } from "../syntax/tree";

/** What other code names in order to call an entry: its class for a `forward`, or else the function itself. */
function calledAs(entry: OutlineEntry): Statement<"def" | "class"> {
  return (isForward(entry) && entry.owner) || entry.definition;
}

/** The entries that another of them seems to call. */
function usedByAnother({ tokens }: Snippet, entries: OutlineEntry[]): OutlineEntry[] {
  const names = new Set(entries.map((entry) => calledAs(entry).target.name));
  const mentions = tokens.filter(({ text }) => names.has(text));
  return entries.filter((entry) => {
    const whole = calledAs(entry);
    const outside = mentions.filter((token) => token.text === whole.target.name && !contains(whole, token));
    return entries.some(({ owner, definition }) => {
      const user = owner && owner !== entry.owner ? owner : definition;
      return outside.some((token) => contains(user, token));
    });
  });
}

/** Reads each wanted function that nothing calls. Callers go first, since they know the arguments. */
export function readUncalled(
  { stack, trace, paths, snippet }: Interpreter,
  isWanted: (definition: Span) => boolean,
): void {
  const entries = snippet.outline.filter(
    ({ definition }) => stack.uncalled.has(definition) && isWanted(definition),
  );
  for (const entry of usedByAnother(snippet, entries)) {
    const start = stack.uncalled.get(entry.definition);
    // A Map keeps the order of entry, so this moves it to the end.
    if (start && stack.uncalled.delete(entry.definition)) stack.uncalled.set(entry.definition, start);
  }
  for (const [definition, start] of stack.uncalled) {
    if (stack.called.has(definition) || definition.from < snippet.earlierEnd || !isWanted(definition))
      continue;
    const name = definition.type === "def" ? definition.target : undefined;
    if (definition.type !== "comprehension")
      trace.remark(
        name ?? definition,
        `\`${name?.name ?? "lambda"}\` is not called here, so it was read on its own.`,
      );
    paths.exits = [];
    const earlier = trace.sites.length;
    start();
    const entry = entryAt(entries, definition);
    for (const site of trace.sites.slice(earlier)) site.isAside = !entry || !isForward(entry);
  }
}
