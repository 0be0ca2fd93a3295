import { writtenFor } from "../../edit/site";
import { applyEdits, textAt } from "../../edit/text";
import type { SplitSite, Trace, WrittenArgument } from "../../snippet/trace";
import { proposeEdits } from "../fixes/propose";
import { shorten } from "../naming";
import type { Finding } from "./note-kind";

const TRUE_DIVISION = /(?<!\/)\/(?![/=])/g;
const NAME = /[A-Za-z_]\w*/g;
/** A line such as `half = n / 2`: all up to its `=`, the name in that, and the value without a comment. */
const ASSIGNMENT = /^([^\w#\n]*(\w+) *=)([^=#\n][^#\n]*)/gm;

/** A float, mostly from `n / 2`, where a whole number belongs. */
export function floatArgument(trace: Trace, site: SplitSite): Finding | undefined {
  const argument = writtenFor(site, "argument").find((each) =>
    entriesIn(each).some(({ kind }) => kind === "float"),
  );
  if (!argument) return undefined;
  const areShares = entriesIn(argument).every(
    (entry) => entry.kind === "float" && entry.value > 0 && entry.value < 1,
  );
  return areShares ? sharesOfAxis(trace, site, argument) : notWhole(trace, argument);
}

function entriesIn({ value }: WrittenArgument): WrittenArgument["value"][] {
  return "items" in value ? value.items : [value];
}

/** As in `np.split(x, [0.8])`. */
function sharesOfAxis(trace: Trace, site: SplitSite, { span, value }: WrittenArgument): Finding {
  const text = textAt(trace.source, span);
  const { shape } = site.input.tensor;
  const written = writtenFor(site, "axis")[0]?.value;
  const axis = written?.kind === "int" ? written.value : (site.call?.fixedAxis?.(shape.length) ?? 0);
  const length = shape.at(axis) ?? 0;
  const scaled = `[round(share * ${length}) for share in ${text}]`;
  return {
    code: "float-argument",
    message: `\`${shorten(text)}\` is below 1. The call counts whole elements, and takes no shares of the axis.`,
    span,
    fixes: () =>
      "items" in value && length > 0
        ? [proposeEdits(trace, `Take those shares of ${length}`, [{ span, text: scaled }])]
        : [],
  };
}

function notWhole(trace: Trace, { span, value }: WrittenArgument): Finding {
  const { source } = trace;
  const text = textAt(source, span);
  const names: string[] = text.match(NAME) ?? [];
  // The division is in the call, or in the line that gives one of its names a value.
  const floored = applyEdits(source, [{ span, text: text.replace(TRUE_DIVISION, "//") }]).replace(
    ASSIGNMENT,
    (line, target: string, name: string, rest: string) =>
      names.includes(name) ? target + rest.replace(TRUE_DIVISION, "//") : line,
  );
  const wrapped = "items" in value ? `[int(size) for size in ${text}]` : `int(${text})`;
  const why = floored === source ? "" : " In Python `/` always gives a float, and `//` does not.";
  return {
    code: "float-argument",
    message: `\`${shorten(text)}\` ${"items" in value ? "holds" : "is"} a float, and a whole number is needed.${why}`,
    span,
    fixes: () => [
      { label: "Divide with `//`", sources: [floored] },
      proposeEdits(trace, "Convert with `int`", [{ span, text: wrapped }]),
    ],
  };
}
