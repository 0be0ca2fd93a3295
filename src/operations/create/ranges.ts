import { counting } from "../../core/moves/create";
import { denseTensor } from "../../core/moves/dense";
import { ArgumentMismatch } from "../../core/moves/mismatch";
import { type DType, isFloat } from "../../core/tensor/dtype";
import type { Tensor } from "../../core/tensor/tensor";
import { defineOperation } from "../define";
import type { Dialect } from "../dialect";
import { flag, integer, length, optional, pythonNumber, setting } from "../parameters";
import { noteWrittenShape } from "../result";
import { nameAxes } from "../tensor-node";
import { CONSTRUCTOR_OPTIONS, trackedIf } from "./constructor-options";

/** Fractions that drift as rounding errors add up: 1, 1.1, 1.2000000000000002. */
function drifting(count: number, start: number, step: number, dtype: DType, dialect: Dialect): Tensor {
  // Halves are worked out in single precision.
  const rounded = dtype === "float64" ? Number : Math.fround;
  const first = rounded(start);
  const stride = rounded(dialect.roundedRanges === "by-step" ? step : rounded(start + step) - first);
  const at = ([position = 0]: number[]): number => rounded(first + rounded(position * stride));
  return denseTensor([count], dtype, { cost: 0, at });
}

export const arange = defineOperation({
  summary: "Numbers from a start to a stop, a step apart.",
  parameters: {
    start: optional(pythonNumber, { kind: "int", value: 0 }),
    stop: pythonNumber,
    step: optional(pythonNumber, { kind: "int", value: 1 }),
    includesStop: setting(false),
    ...CONSTRUCTOR_OPTIONS,
  },
  rebind: (given) => (given.stop ? given : { ...given, start: undefined, stop: given.start }),
  result(parsed, context) {
    const { includesStop, requiresGrad } = parsed;
    const { dialect } = context;
    const [start, stop, step] = [parsed.start.value, parsed.stop.value, parsed.step.value];
    const allInts = [parsed.start, parsed.stop, parsed.step].every(({ kind }) => kind === "int");
    const dtype = parsed.dtype ?? (allInts ? dialect.int : dialect.float);
    const steps = (stop - start) / step;
    // With fractions in an integer dtype, each framework rounds in its own way.
    const rounds = !isFloat(dtype) && ![start, stop, step].every(Number.isInteger);
    if (!Number.isFinite(steps) || rounds) context.decline();
    if (steps < 0 && !dialect.emptyRanges) {
      throw new ArgumentMismatch("range", `Steps of ${step} do not lead from ${start} to ${stop}.`);
    }
    const count = Math.max(0, includesStop ? Math.floor(steps) + 1 : Math.ceil(steps));
    const drifts = dialect.roundedRanges && ![start, step].every(Number.isInteger);
    const range = drifts ? drifting(count, start, step, dtype, dialect) : counting(count, start, step, dtype);
    const node = context.create(range, "counting");
    const stopIsLength = allInts && !start && step === 1 && !includesStop;
    if (stopIsLength) noteWrittenShape(node, context.call.given.stop, context);
    if (node.written) node.written.listed = false;
    return trackedIf(requiresGrad, node);
  },
});

export const linspace = defineOperation({
  summary: "A given count of evenly spaced numbers.",
  parameters: {
    start: pythonNumber,
    stop: pythonNumber,
    count: optional(length, 50),
    endpoint: optional(flag, true),
    /** The dtype between two ints, where that is not the usual float. */
    dtypeBetweenInts: setting<DType | undefined>(undefined),
    /** How an integer dtype drops the fraction. */
    toInteger: setting(Math.floor),
    /** In single precision, an integer can land on either side of a whole number, so it is not worked out. */
    inDoublePrecision: setting(false),
    ...CONSTRUCTOR_OPTIONS,
  },
  declines: ({ count }) => count < 1,
  result(parsed, context) {
    const { count, endpoint, dtypeBetweenInts, toInteger, inDoublePrecision, requiresGrad } = parsed;
    const [start, stop] = [parsed.start.value, parsed.stop.value];
    const betweenInts = parsed.start.kind === "int" && parsed.stop.kind === "int";
    const dtype = parsed.dtype ?? ((betweenInts && dtypeBetweenInts) || context.dialect.float);
    const step = (stop - start) / (count - Number(endpoint) || 1);
    const at = ([position = 0]: number[]): number => {
      const value = endpoint && position && position === count - 1 ? stop : position * step + start;
      return isFloat(dtype) ? value : toInteger(value);
    };
    const isExact = isFloat(dtype) || inDoublePrecision || Number.isInteger(step);
    const node = context.create(
      denseTensor([count], dtype, isExact ? { cost: 0, at } : undefined),
      "literal",
    );
    return trackedIf(requiresGrad, nameAxes(node, [context.call.given.count]));
  },
});

export const eye = defineOperation({
  summary: "A matrix with ones on a diagonal and zeros elsewhere.",
  parameters: { rows: integer, columns: integer, diagonal: optional(integer, 0), ...CONSTRUCTOR_OPTIONS },
  rebind: (given) => ({ ...given, columns: given.columns ?? given.rows }),
  declines: ({ rows, columns }) => rows < 0 || columns < 0,
  result({ rows, columns, diagonal, dtype, requiresGrad }, context) {
    const { given } = context.call;
    const at = ([row = 0, column]: number[]): number => Number(row + diagonal === column);
    const matrix = denseTensor([rows, columns], dtype ?? context.dialect.float, { cost: 0, at });
    return trackedIf(requiresGrad, nameAxes(context.create(matrix, "literal"), [given.rows, given.columns]));
  },
});
