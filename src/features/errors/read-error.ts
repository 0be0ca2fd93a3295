import type { RefusalReason } from "../../core/refusal";
import { formatCount, formatSeries } from "../../core/words";
import type { KnownError } from "../../frameworks/known-error";
import type { PastedError } from "../../snippet/clues/pasted-error";
import type { Need } from "../../snippet/unknowns/types";
import { shorten } from "../naming";
import type { Note } from "../notes/types";
import type { ErrorFinding } from "./faults/fault";
import { FAULTS } from "./faults/index";
import type { Rebuilt, Workbench } from "./rebuild";
import { reproduce } from "./reproduce";
import { type PlainError, reproducePlain } from "./reproduce-plain";
import { fillIn } from "./stand-in";

/** With these, the tensor's shape decides whether the code fails, and the error does not give it. */
const NEED_A_SHAPE: RefusalReason[] = ["view-fails", "inplace-on-view"];

/** What an example made up. */
export function needsOf({ bindings }: Rebuilt): Need[] {
  return bindings
    .filter(({ isExample }) => isExample)
    .map(({ fragment, kind, value }) => ({ text: fragment.text, kind, suggestion: value }));
}

/** "`q_size` is 4,096 and `kv_size` is 1,024": the numbers of the error, under the user's own names. */
function namedNumbers({ bindings }: Rebuilt): Note[] {
  const named = bindings
    .filter(({ kind, isExample, caveat }) => kind === "value" && !isExample && !caveat)
    .map(
      ({ fragment, value }) =>
        `\`${shorten(fragment.text)}\` is ${/^\d+$/.test(value) ? formatCount(Number(value)) : shorten(value)}`,
    );
  return named.length > 0
    ? [{ code: "bound-names", message: `Going by the error, ${formatSeries(named)}.` }]
    : [];
}

interface ErrorReading {
  finding: ErrorFinding;
  rebuilt?: Rebuilt;
  isExample: boolean;
  /** The error proves the failure, whatever the values that it leaves out. */
  isSettled: boolean;
  /** The error gives only the sum of the sizes, so the snippet has one size in their place. */
  lumpsSizes?: boolean;
}

function readPlain(pasted: PastedError, error: PlainError, bench: Workbench): ErrorReading {
  const rebuilt = reproducePlain(pasted, error, bench);
  const [headline = "", ...rest] = fillIn(error.explanation, pasted.clues).split(/(?<=\.) (?=[A-Z`])/);
  const isExample = rebuilt !== undefined && needsOf(rebuilt).length > 0;
  return {
    finding: { headline, notes: [{ code: error.note, message: [headline, ...rest].join(" ") }] },
    rebuilt,
    isExample,
    isSettled: !isExample || !NEED_A_SHAPE.includes(error.note),
  };
}

/** What an error of known wording proves, and the snippet that repeats it. */
export function readError(
  source: string,
  pasted: PastedError,
  error: KnownError,
  bench: Workbench,
): ErrorReading {
  if (error.fault === "plain") return readPlain(pasted, error, bench);
  const fault = FAULTS[error.fault];
  const { evidence, rebuilt, isExample } = reproduce(source, pasted, error, fault, bench);
  const { headline, notes, misfit } = fault.explain(evidence);
  const [cause, ...others] = notes;
  const aside = error.explanation && evidence.isStandIn ? ` ${error.explanation}` : "";
  const named = rebuilt && !evidence.isStandIn ? namedNumbers(rebuilt) : [];
  return {
    finding: { headline, notes: [{ ...cause, message: cause.message + aside }, ...named, ...others], misfit },
    rebuilt,
    isExample,
    isSettled: !isExample || !rebuilt || needsOf(rebuilt).length === 0,
    lumpsSizes: error.fault === "sum" && !evidence.clues.sizes,
  };
}
