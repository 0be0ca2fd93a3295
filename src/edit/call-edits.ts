import { frameworkOf } from "../frameworks/registry";
import { takesPair } from "../frameworks/split-calls/run-call";
import type { Call, Request } from "../frameworks/types";
import type { OperationValue } from "../operations/value";
import type { SplitSite, Trace } from "../snippet/trace";
import { type KeptText, printCall, printMethod, printValue, writtenAxis } from "./print";
import { lengthSource } from "./shape-source";
import { type CallSite, isCallSite, writtenFor } from "./site";
import { EDIT_TARGETS, type EditTarget, insertion, setValue, type TextEdit, textAt } from "./text";

export function sameValue(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Spells a path with the name under which the snippet imports its module. */
export function respell({ imports }: Trace, expression: string): string {
  return expression.replace(/\b[a-z]\w*(?=\.)/g, (alias, at: number) =>
    expression[at - 1] === "." ? alias : (imports.get(alias) ?? alias),
  );
}

/** The user's own text for the values that stay as they are. */
function keptText({ source }: Trace, site: SplitSite, call: Call, request: Request): KeptText {
  if (!isCallSite(site)) return {};
  const [argument, second] = writtenFor(site, "argument");
  const [axis] = writtenFor(site, "axis");
  const isPlain = argument && !second && ["int", "list", "tuple"].includes(argument.value.kind);
  const sameLanguage = frameworkOf(call).spelling.language === frameworkOf(site.call).spelling.language;
  const sameArgument =
    isPlain && sameLanguage && sameValue(site.request.argument.value, request.argument.value);
  const sameAxis = axis && writtenAxis(call, request) === writtenAxis(site.call, site.request);
  return {
    argument: sameArgument ? textAt(source, argument.span) : undefined,
    axis: sameAxis ? textAt(source, axis.span) : undefined,
  };
}

/** Writes another call in the place of this one. A method stays a method where it can. */
export function rewriteCall(
  trace: Trace,
  site: SplitSite,
  call: Call,
  request: Request,
  input?: string,
  kept = keptText(trace, site, call, request),
): TextEdit {
  const ownMethod = site.call?.method && frameworkOf(site.call) === frameworkOf(call);
  if (
    site.method &&
    call.method &&
    ownMethod &&
    input === undefined &&
    (site.input.framework ?? frameworkOf(call).id) === frameworkOf(call).id
  ) {
    return { span: { from: site.calleeSpan.from, to: site.span.to }, text: printMethod(call, request, kept) };
  }
  const printed = printCall(call, input ?? textAt(trace.source, site.inputSpan), request, kept);
  return { span: site.span, text: respell(trace, call.path) + printed.slice(call.path.length) };
}

/** Sets a number, but never through a literal that is also one of the input's lengths. */
function setNumber(
  site: CallSite,
  value: OperationValue,
  text: number | string,
  target: EditTarget,
): TextEdit[] {
  const literal = value.origin?.literal;
  const isLength =
    (value.kind === "int" && value.lengthOf) ||
    site.input.tensor.shape.some((_, axis) => {
      const found = lengthSource(site.input, axis);
      return "values" in found && found.values.some(({ origin }) => origin?.literal?.from === literal?.from);
    });
  return setValue(value, text, isLength ? "use" : target);
}

/** Ways to give the call another argument of the same mode, the least intrusive first. */
export function argumentEdits(site: CallSite, wanted: number | number[]): TextEdit[][] {
  const written = writtenFor(site, "argument").map(({ value, span }) => ({
    ...value,
    origin: { ...value.origin, span },
  }));
  const [whole] = written;
  if (!whole) return [];
  const listed = "items" in whole ? whole.items : [];
  const entries = takesPair(site.call) ? written : listed;
  const now = [site.request.argument.value].flat();
  const byEntry = (target: EditTarget, list: number[]): TextEdit[] =>
    entries.flatMap((entry, place) =>
      list[place] === now[place] ? [] : setNumber(site, entry, list[place] ?? 0, target),
    );
  return [
    ...(Array.isArray(wanted) && entries.length === wanted.length
      ? EDIT_TARGETS.map((target) => byEntry(target, wanted))
      : []),
    ...(takesPair(site.call)
      ? []
      : EDIT_TARGETS.map((target) => setNumber(site, whole, printValue(wanted), target))),
  ];
}

/** Ways to give the call another axis, the least intrusive first. */
export function axisEdits(site: CallSite, axis: number): TextEdit[][] {
  const number = writtenAxis(site.call, { ...site.request, axis });
  const [written] = writtenFor(site, "axis");
  if (written) {
    const value = { ...written.value, origin: { ...written.value.origin, span: written.span } };
    return EDIT_TARGETS.map((target) => setNumber(site, value, number, target));
  }
  const parameter = site.call.parameters.find(({ role }) => role === "axis");
  if (!parameter) return [];
  const text = parameter.only === "position" ? String(number) : `${parameter.name}=${number}`;
  const last = site.arguments.at(-1);
  return [[last ? insertion(last.span.to, `, ${text}`) : insertion(site.span.to - 1, text)]];
}
