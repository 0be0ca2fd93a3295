// Python's functions of numbers, and its `math` and `operator` modules.

import { compensatedSum } from "../../../../core/lists";
import { OPERATORS } from "../../../syntax/operators";
import { mayShare } from "../../../unknowns/hidden-writes";
import { raise, unsupported } from "../../../values/errors";
import { derivedValue } from "../../../values/unknown";
import { bool, computed, float, int, list, NONE, numberOf, tuple, type Value } from "../../../values/value";
import { applyBinary } from "../../operators";
import { callMethod } from "../../tensors";
import { checkedInt } from "../arithmetic";
import { order, scalarValue } from "../comparisons";
import { withDecimals } from "../format";
import { lookUp, type NativeCall, type NativeFunction, type NativeTable, unlessNone } from "../native-call";
import { integerOf } from "../sequences";

/** A function of numbers. When one is unknown, so is the result, which then depends on it. */
export function numeric(calculate: NativeFunction): NativeFunction {
  return (call, ...given) => {
    const positional = given.map((value) =>
      value.kind === "iterator" || value.kind === "view" ? list(call.items(value)) : value,
    );
    const values = positional.flatMap((value) => ("items" in value ? value.items : [value]));
    call.interpreter.budget.read(values.length);
    const unknowns = values.filter(({ kind }) => kind === "unknown");
    if (unknowns.length === 0) return calculate(call, ...positional);
    call.allKeywords();
    return mayShare(values, derivedValue(call.expression, unknowns));
  };
}

const rounding = (round: (number: number) => number): NativeFunction =>
  numeric((call, value, another) => {
    if (another) unsupported();
    if (value?.kind === "int") return value;
    return checkedInt(round(Number.isFinite(call.number(value)) ? call.number(value) : unsupported()));
  });

const floating = (calculate: (...numbers: number[]) => number): NativeFunction =>
  numeric((call, ...operands) => {
    const value = calculate(...operands.map((operand) => call.number(operand)));
    if (operands.length > calculate.length || !Number.isFinite(value)) unsupported();
    return call.interpreter.snippet.javascript && Number.isInteger(value) ? int(value) : float(value);
  });

const operator =
  (symbol: string): NativeFunction =>
  ({ interpreter, expression }, left, right) =>
    left && right ? applyBinary(interpreter, symbol, left, right, expression) : unsupported();

const isWhole = ({ kind }: Value): boolean => kind === "int" || kind === "bool";

const sum = numeric((call, source, start = call.keyword("start") ?? int(0)) => {
  const isExact = source?.kind === "set" && call.itemsInAnyOrder(source).every(isWhole);
  const items = isExact ? call.itemsInAnyOrder(source) : call.items(source);
  const numbers = [start, ...items].map(numberOf);
  if (![start, ...items].every(isWhole) && numbers.every((number) => number !== undefined))
    return float(compensatedSum(numbers));
  return items.reduce((total, item) => operator("+")(call, total, item), start);
});

const extreme = (sign: number): NativeFunction =>
  numeric((call, ...positional) => {
    const [key, fallback] = [unlessNone(call.keyword("key")), call.keyword("default")];
    // With a key, several items can tie, and the first of them wins.
    const single = (): Value[] => (key ? call.items(positional[0]) : call.itemsInAnyOrder(positional[0]));
    const ranked = (positional.length > 1 ? positional : single()).map((item) => ({
      item,
      rank: key ? call.apply(key, item) : item,
    }));
    if (ranked.length === 0)
      return fallback ?? raise("ValueError", "An empty sequence has no least or greatest item.");
    const best = ranked.reduce((best, next) =>
      sign * order(call.interpreter, next.rank, best.rank, call.expression) > 0 ? next : best,
    );
    return computed(best.item);
  });

const INTEGER_TEXT = /^\s*[-+]?\d+(_\d+)*\s*$/;
const FLOAT_TEXT = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i;
const NAMED_FLOATS: Record<string, number> = {
  inf: Infinity,
  "+inf": Infinity,
  "-inf": -Infinity,
  infinity: Infinity,
  "-infinity": -Infinity,
  nan: Number.NaN,
};

const QUOTED_LENGTH = 40;

function notANumber(text: string): never {
  // Python also reads the digits of other scripts, and a few rarer forms.
  return /[^ -~]|_|inf|nan/i.test(text)
    ? unsupported()
    : raise("ValueError", `\`${text.slice(0, QUOTED_LENGTH)}\` is not a number of this kind.`);
}

const toInt: NativeFunction = (call, value = int(0), base) => {
  if (value.kind !== "str" || base)
    return rounding(Math.trunc)(call, ...(base ? [value, base] : [oneElement(call, value)]));
  if (call.hasUnreadKeywords) unsupported();
  return INTEGER_TEXT.test(value.value)
    ? checkedInt(Number(value.value.replaceAll("_", "")))
    : notANumber(value.value);
};

const toFloat: NativeFunction = (call, value = float(0)) => {
  if (value.kind !== "str") return floating(Number)(call, oneElement(call, value));
  const named = lookUp(NAMED_FLOATS, value.value.toLowerCase());
  return float(named ?? (FLOAT_TEXT.test(value.value) ? Number(value.value) : notANumber(value.value)));
};

/** PyTorch turns any tensor of one element into a number, and not only one with no axes. */
function oneElement({ interpreter, expression }: NativeCall, value: Value): Value {
  const isSingle =
    value.kind === "tensor" && value.node.framework === "torch" && value.node.tensor.shape.length > 0;
  return (isSingle && callMethod(interpreter, "item", [value], expression)) || value;
}

const round = numeric((call, value, written = call.keyword("ndigits") ?? NONE) => {
  if (written.kind === "none")
    return rounding((number) => Number(withDecimals(number, 0)))(call, value ?? NONE);
  const digits = integerOf(written);
  if (digits < 0) unsupported();
  if (value?.kind === "int") return value;
  return value?.kind === "float" ? float(Number(withDecimals(value.value, digits))) : unsupported();
});

function greatestDivisor(left: number, right: number): number {
  return right === 0 ? Math.abs(left) : greatestDivisor(right, left % right);
}

const isClose = numeric((call, first, second) => {
  const [left, right] = [call.number(first), call.number(second)];
  const relative =
    call.number(call.keyword("rel_tol") ?? float(1e-9)) * Math.max(Math.abs(left), Math.abs(right));
  const tolerance = Math.max(relative, call.number(call.keyword("abs_tol") ?? float(0)));
  return bool(left === right || (Number.isFinite(left - right) && Math.abs(left - right) <= tolerance));
});

export const NUMBER_FUNCTIONS: NativeTable = {
  int: toInt,
  float: toFloat,
  round,
  abs: numeric((call, value = NONE) => {
    if (value.kind === "tensor" && value.node.tensor.shape.length > 0)
      return callMethod(call.interpreter, "abs", [value], call.expression) ?? unsupported();
    const scalar = scalarValue(call.interpreter, value);
    return (scalar.kind === "float" ? float : int)(Math.abs(call.number(scalar)));
  }),
  pow: (call, base, power, modulus) =>
    modulus || !base || !power ? unsupported() : operator("**")(call, base, power),
  divmod: (call, ...operands) => tuple(["//", "%"].map((symbol) => operator(symbol)(call, ...operands))),
  sum,
  min: extreme(-1),
  max: extreme(1),
  "math.ceil": rounding(Math.ceil),
  "math.floor": rounding(Math.floor),
  "math.trunc": rounding(Math.trunc),
  "math.round": rounding(Math.round),
  "math.isqrt": rounding((number) =>
    number >= 0 && number < 2 ** 52 ? Math.floor(Math.sqrt(number)) : unsupported(),
  ),
  "math.sqrt": floating(Math.sqrt),
  "math.exp": floating(Math.exp),
  "math.log": floating((number, base) => Math.log(number) / (base === undefined ? 1 : Math.log(base))),
  "math.log2": floating(Math.log2),
  "math.log10": floating(Math.log10),
  "math.pow": floating(Math.pow),
  "math.fabs": floating(Math.abs),
  "math.sin": floating(Math.sin),
  "math.cos": floating(Math.cos),
  "math.min": extreme(-1),
  "math.max": extreme(1),
  "math.isclose": isClose,
  "math.isnan": numeric((call, value) => bool(Number.isNaN(call.number(value)))),
  "math.isinf": numeric((call, value) => bool(Math.abs(call.number(value)) === Infinity)),
  "math.isfinite": numeric((call, value) => bool(Number.isFinite(call.number(value)))),
  "math.prod": numeric((call, source) =>
    call
      .items(source)
      .reduce((total, item) => operator("*")(call, total, item), call.keyword("start") ?? int(1)),
  ),
  "math.gcd": numeric((_, ...numbers) => int(numbers.map(integerOf).reduce(greatestDivisor, 0))),
  "math.lcm": numeric((_, ...numbers) =>
    checkedInt(
      numbers
        .map(integerOf)
        .reduce(
          (multiple, number) => number && Math.abs((multiple / greatestDivisor(multiple, number)) * number),
          1,
        ),
    ),
  ),
  "operator.index": numeric((_, value) => int(integerOf(value))),
  ...Object.fromEntries(
    OPERATORS.map(({ functionName, symbol }) => [`operator.${functionName}`, operator(symbol)]),
  ),
};
