import { lineFinder } from "../../core/span";
import { formatLines, formatSeries } from "../../core/words";
import { writeGivens } from "../../edit/write-given";
import { interpret } from "../../snippet/interpret";
import type { InterpretOptions, SplitSite, Trace } from "../../snippet/trace";
import type { Note } from "../notes/types";

/** Says which reshapes after a split could not be checked, so that silence does not pass for approval. */
export function uncheckedReshapes(
  trace: Trace,
  site: SplitSite | undefined,
  options: InterpretOptions,
): Note | undefined {
  const { source, needs, stop, unfollowedEnd } = trace;
  const spans = trace.unfollowedReshapes.filter(({ to }) => !site || to > site.span.to);
  if (spans.length === 0 || needs.length > 0 || stop || (!site && unfollowedEnd)) return undefined;
  const lineOf = lineFinder(source);
  const lines = formatLines(spans.map(({ to }) => lineOf(to)));
  const [subject, verb] = spans.length > 1 ? ["reshapes", "were"] : ["reshape", "was"];
  const unchecked = `The ${subject} on ${lines} ${verb} not checked for scrambled elements`;
  const code = "unchecked";

  const tried = interpret(source, { ...options, checksReshapes: true });
  const givens = tried.needs.flatMap(({ text, kind, suggestion }) =>
    kind === "value" && suggestion ? { text, need: kind, answer: suggestion } : [],
  );
  if (givens.length === 0 || tried.stop)
    return { code, message: `${unchecked}: the shapes there are unknown.` };
  return {
    code,
    message: `${unchecked}: that takes ${formatSeries(givens.map(({ text }) => `\`${text}\``))}.`,
    fix: {
      label: `Check with ${formatSeries(givens.map(({ text, answer }) => `\`${text} = ${answer}\``))}`,
      source: writeGivens(trace, givens),
      caveat: "This is a guess that fits. Put your own value in the `# given` line that it adds.",
    },
  };
}
