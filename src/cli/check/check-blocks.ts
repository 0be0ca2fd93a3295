import { lineFinder } from "../../core/span";
import { asPrelude, withBlock } from "../../embed/join-group";
import { askForGivens } from "../../features/naming";
import { failureOf } from "../../features/notes/blame";
import { lastRuns, notesOn } from "../../features/notes/notes";
import { createSession } from "../../features/session";
import { interpret } from "../../snippet/interpret";
import type { CodeBlock } from "./code-block";

export interface CheckMessage {
  line: number;
  /** "not checked" fails nothing. */
  kind: "error" | "warning" | "not checked";
  text: string;
}

/** These notes describe a result, and point to no mistake. */
const HARMLESS_NOTES = ["uneven", "assumed-path", "assumed-layout"];

const CODE_ELSEWHERE =
  "The code is not written out here. A file that it comes from can be checked by itself.";

/** Checks the blocks of one page, each after the earlier blocks of its group. */
export function checkPage(blocks: CodeBlock[]): CheckMessage[] {
  const session = createSession();
  const groups = new Map<string | undefined, string>();
  return blocks.flatMap((block): CheckMessage[] => {
    const { group, code } = block;
    const before = groups.get(group) ?? "";
    if (group !== undefined) groups.set(group, withBlock(session, before, code));
    if (block.isExempt) return [];
    if (code === "") return [{ line: block.lineNumbers[0], kind: "not checked", text: CODE_ELSEWHERE }];
    // A block that cannot be read shows its readers an error in the figure's place.
    return checkBlock(block, asPrelude(before), "error");
  });
}

/** A script may be sound Python and still hold what the engine cannot follow. */
export function checkScript(script: CodeBlock): CheckMessage[] {
  return checkBlock(script, "", "not checked");
}

function checkBlock(
  { code, lineNumbers }: CodeBlock,
  prelude: string,
  ifUnread: CheckMessage["kind"],
): CheckMessage[] {
  const [firstLine] = lineNumbers;
  const trace = interpret(prelude + code);
  const lineInCode = lineFinder(code);
  const lineAt = (offset = 0): number =>
    lineNumbers[lineInCode(Math.max(offset - prelude.length, 0)) - 1] ?? firstLine;

  // The notes on the split that fails would only repeat its error.
  const blamed = failureOf(trace)?.site;
  const ownSites = trace.sites
    .slice(prelude ? interpret(prelude).sites.length : 0)
    .filter((site) => site !== blamed);
  const { stop, needs } = trace;
  const messages = notesOn(trace, lastRuns(ownSites), {})
    .filter(
      ({ code, site, span }) =>
        !HARMLESS_NOTES.includes(code) && (site || (span?.from ?? Infinity) >= prelude.length),
    )
    .map(
      ({ code, message, span, site }): CheckMessage => ({
        line: lineAt((span ?? site?.span)?.from),
        kind: "warning",
        text: `${message} [${code}]`,
      }),
    );
  if (stop) {
    const raises = stop.refusal?.raises;
    const text = raises ? `${stop.message} [${raises}]` : stop.message;
    messages.unshift({ line: lineAt(stop.span.from), kind: stop.refusal ? "error" : ifUnread, text });
  } else if (needs.length > 0) {
    const text = askForGivens("A split depends", needs);
    messages.push({ line: firstLine, kind: "not checked", text });
  }
  return messages.sort((one, other) => one.line - other.line);
}
