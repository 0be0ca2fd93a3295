import type { Argument } from "../../core/partitions/cuts";
import { contains } from "../../core/span";
import { computedArgument, writtenFor } from "../../edit/site";
import { textAt } from "../../edit/text";
import { frameworkOf } from "../../frameworks/registry";
import { takesPair } from "../../frameworks/split-calls/run-call";
import type { Call } from "../../frameworks/types";
import type { SplitSite, Trace } from "../../snippet/trace";
import { asReceiver } from "../as-receiver";
import { portable } from "./plain-python";

/** Whether a split's argument is worked out from names, so that today's numbers may not be tomorrow's. */
export function isComputed({ source }: Trace, site: SplitSite): boolean {
  return writtenFor(site, "argument").some(({ span }) => /\p{L}/u.test(textAt(source, span)));
}

/** The user's own expression for an argument, as this call takes it. Undefined where only numbers can be given. */
export function keptExpression(
  trace: Trace,
  site: SplitSite,
  call: Call,
  argument: Argument,
): string | undefined {
  const [written, second] = writtenFor(site, "argument");
  const text = computedArgument(trace.source, site);
  if (!site.call || !written || !text || second || takesPair(call)) return undefined;
  const framework = frameworkOf(call);
  const isSameMode = argument.mode === site.request?.argument.mode;
  if (framework.nativeLanguage) return undefined;
  if (framework === frameworkOf(site.call) && isSameMode) return text;
  const entries = "items" in written.value ? written.value.items : [written.value];
  const isPlain = trace.language === "python" && entries.every(({ kind }) => kind === "int");
  if (!isPlain || framework.spelling.language !== "python") return undefined;
  if (isSameMode) return portable(text);
  const texts = entries.flatMap(({ origin }) =>
    origin && contains(written.span, origin.span) ? [textAt(trace.source, origin.span)] : [],
  );
  // The entries of `[n] * 3` or of a comprehension are not written one by one.
  const isListed = new Set(entries.map(({ origin }) => origin?.span.from)).size === texts.length;
  const converted = isListed && texts.length === entries.length ? convertList(site, texts) : undefined;
  return converted && portable(`[${converted.join(", ")}]`);
}

/** Sizes as positions, or the reverse: `[a, b, c]` as `[a, a + b]`, and `[a, b]` as `[a, b - a, -1]`. */
function convertList({ request }: SplitSite, texts: string[]): string[] | undefined {
  const { mode, value } = request?.argument ?? {};
  const terms = texts.map(asReceiver);
  if (mode === "sizes" && Array.isArray(value) && value.slice(0, -1).every((size) => size >= 0))
    return texts
      .slice(0, -1)
      .map((text, place) => (place === 0 ? text : terms.slice(0, place + 1).join(" + ")));
  if (mode === "positions" && Array.isArray(value) && value.every((position) => position >= 0))
    return [
      ...texts.map((text, place) => (place === 0 ? text : `${terms[place]} - ${terms[place - 1]}`)),
      "-1",
    ];
  return undefined;
}
