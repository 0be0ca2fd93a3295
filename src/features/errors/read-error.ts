import type { RefusalReason } from "../../core/refusal";
import { formatCount, formatSeries, sentencesOf } from "../../core/words";
import type { Clues, KnownError } from "../../frameworks/known-error";
import { withConsequences } from "../../snippet/clues/error-clues";
import type { PastedError } from "../../snippet/clues/pasted-error";
import type { Need } from "../../snippet/unknowns/types";
import { shorten } from "../naming";
import type { Note } from "../notes/types";
import { unknownLengths } from "./bindings";
import { type ErrorFinding, type Misfit, misfitOf } from "./faults/fault";
import { FAULTS } from "./faults/index";
import { type Rebuilt, type Workbench, withAssumption } from "./rebuild";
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

/** No snippet repeats DTensor's and FSDP's refusals of uneven shards, but their numbers make a picture. */
function unevenShards({ note }: PlainError, clues: Clues): Misfit | undefined {
  const { length = 0, count, shape, axis = 0 } = withConsequences(clues);
  if (note !== "not-divisible" || !count) return undefined;
  const lengths = shape ?? [...unknownLengths(axis), length];
  return misfitOf({ clues, isStandIn: true }, lengths, axis, Math.floor(length / count), count);
}

function readPlain(pasted: PastedError, error: PlainError, bench: Workbench): ErrorReading {
  const rebuilt = reproducePlain(pasted, error, bench);
  const [headline = "", ...rest] = sentencesOf(fillIn(error.explanation, pasted.clues));
  const isExample = rebuilt !== undefined && needsOf(rebuilt).length > 0;
  return {
    finding: {
      headline,
      code: error.note,
      detail: rest.join(" "),
      misfit: unevenShards(error, pasted.clues),
    },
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
  const finding = fault.explain(evidence);
  const aside = error.explanation && evidence.isStandIn ? ` ${error.explanation}` : "";
  const named = rebuilt && !evidence.isStandIn ? namedNumbers(rebuilt) : [];
  return {
    finding: { ...finding, detail: finding.detail + aside, notes: [...named, ...(finding.notes ?? [])] },
    rebuilt: rebuilt && withAssumption(rebuilt, fault.assumes?.(evidence)),
    isExample,
    isSettled: !isExample || !rebuilt || needsOf(rebuilt).length === 0,
    lumpsSizes: error.fault === "sum" && !evidence.clues.sizes,
  };
}
