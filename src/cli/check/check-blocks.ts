import { missingSplit } from "../../core/missing-split";
import { lineFinder } from "../../core/span";
import { asPrelude, withBlock } from "../../embed/join-group";
import { diagnose } from "../../features/errors/diagnose";
import { askForGivens } from "../../features/naming";
import { failureOf } from "../../features/notes/blame";
import { certainStop } from "../../features/notes/kinds/never-runs";
import { lastRuns, notesOn } from "../../features/notes/notes";
import { screenOf } from "../../features/screen/screen";
import { createSession, type Session } from "../../features/session";
import { interpret } from "../../snippet/interpret";
import type { CodeBlock } from "./code-block";

export interface CheckMessage {
  line: number;
  /** "not checked" fails nothing. */
  kind: "error" | "warning" | "not checked";
  text: string;
}

/** These notes describe a result or an error, and point to no mistake of their own. */
const HARMLESS_NOTES = ["uneven", "assumed-path", "assumed-layout", "assumed-code", "likely-cause"];

/** Such as "line 3". Quoted code is matched too, so that it is passed over. */
const NAMED_LINE = /`[^`]*`|\b[Ll]ine (\d+)/g;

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
    const prelude = asPrelude(before);
    return [...checkChoices(session, block, prelude), ...checkBlock(block, prelude, "figure")];
  });
}

/** What the page says of an option that names a split, a figure or a step which the snippet does not have. */
function checkChoices(
  session: Session,
  { code, choices, lineNumbers }: CodeBlock,
  prelude: string,
): CheckMessage[] {
  if (!choices) return [];
  const { split, ...picture } = choices;
  const earlierSplits = session.focus(prelude, {}).trace.sites.length;
  const { splits, unmet } = screenOf(session, prelude + code, picture);
  return [missingSplit(split, splits.length - earlierSplits), unmet].flatMap((text) =>
    text ? { line: lineNumbers[0], kind: "warning", text: `${text} [option]` } : [],
  );
}

export function checkScript(script: CodeBlock): CheckMessage[] {
  return checkBlock(script, "", "script");
}

/** A message counts the lines of the snippet, and its reader looks at those of the file. */
function inFileLines(text: string, prelude: string, lineNumbers: number[]): string {
  return text.replace(NAMED_LINE, (whole, number?: string) => {
    if (!number) return whole;
    const inFile = lineNumbers[Number(number) - prelude.split("\n").length];
    return inFile ? whole.replace(number, String(inFile)) : `${whole} of the group`;
  });
}

function checkBlock(
  { code, lineNumbers }: CodeBlock,
  prelude: string,
  kind: "figure" | "script",
): CheckMessage[] {
  const [firstLine] = lineNumbers;
  const trace = interpret(prelude + code);
  const lineInCode = lineFinder(code);
  const lineAt = (offset = 0): number =>
    lineNumbers[lineInCode(Math.max(offset - prelude.length, 0)) - 1] ?? firstLine;

  // A script that mentions an error, in a comment or a test, has not raised it.
  const { diagnosis } = kind === "figure" ? diagnose(trace, {}) : {};
  if (diagnosis && diagnosis.error.span.from >= prelude.length) {
    const { span, message, raises } = diagnosis.error;
    return [{ line: lineAt(span.from), kind: "error", text: `${message} [${raises}]` }];
  }

  // The notes on the split that fails, and those on the failure, would only repeat its error.
  const blamed = failureOf(trace)?.site;
  const ownSites = trace.sites
    .slice(prelude ? interpret(prelude).sites.length : 0)
    .filter((site) => site !== blamed);
  const { needs } = trace;
  const certain = certainStop(trace);
  const stop = certain && certain.span.from >= prelude.length ? certain : trace.stop;
  const messages = notesOn(trace, lastRuns(ownSites), {})
    .filter(
      ({ code, site, span }) =>
        !HARMLESS_NOTES.includes(code) && (site || (span?.from ?? Infinity) >= prelude.length),
    )
    .filter(({ code, leads }) => !stop || (code !== stop.refusal?.reason && leads?.tone !== "error"))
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
    // A figure that cannot be read shows its readers an error. A script may be sound, and only beyond the engine.
    const isError = stop.refusal || kind === "figure";
    messages.unshift({ line: lineAt(stop.span.from), kind: isError ? "error" : "not checked", text });
  } else if (needs.length > 0) {
    const text = askForGivens("A split depends", needs);
    messages.push({ line: firstLine, kind: "not checked", text });
  }
  return messages
    .map((message) => ({ ...message, text: inFileLines(message.text, prelude, lineNumbers) }))
    .sort((one, other) => one.line - other.line);
}
