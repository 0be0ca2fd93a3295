/** A binary operator, with the names by which Python carries it out. */
export interface PythonOperator {
  symbol: string;
  /** Its function in the `operator` module. */
  functionName: string;
  method: string;
  /** The right operand's method, for when the left one has none. */
  reflected: string;
  /** The method behind `+=` and its like. A comparison has none. */
  inPlace?: string;
}

function arithmetic(symbol: string, name: string, functionName = name): PythonOperator {
  return { symbol, functionName, method: `__${name}__`, reflected: `__r${name}__`, inPlace: `__i${name}__` };
}

function comparison(symbol: string, name: string, mirrored: string): PythonOperator {
  return { symbol, functionName: name, method: `__${name}__`, reflected: `__${mirrored}__` };
}

export const OPERATORS = [
  arithmetic("+", "add"),
  arithmetic("-", "sub"),
  arithmetic("*", "mul"),
  arithmetic("/", "truediv"),
  arithmetic("//", "floordiv"),
  arithmetic("%", "mod"),
  arithmetic("**", "pow"),
  arithmetic("@", "matmul"),
  arithmetic("&", "and", "and_"),
  arithmetic("|", "or", "or_"),
  arithmetic("^", "xor"),
  arithmetic("<<", "lshift"),
  arithmetic(">>", "rshift"),
  comparison("<", "lt", "gt"),
  comparison(">", "gt", "lt"),
  comparison("<=", "le", "ge"),
  comparison(">=", "ge", "le"),
  comparison("==", "eq", "eq"),
  comparison("!=", "ne", "ne"),
];

/** `+=` and its like. */
export const UPDATES = new Set(OPERATORS.flatMap(({ symbol, inPlace }) => (inPlace ? `${symbol}=` : [])));

const BY_SYMBOL = new Map(OPERATORS.map((operator) => [operator.symbol, operator]));

/** Undefined for `is`, `in`, `and` and `or`, which no class can define in this way. */
export function operatorWritten(symbol: string): PythonOperator | undefined {
  return BY_SYMBOL.get(symbol);
}

export const UNARY_METHODS = new Map([
  ["-", "__neg__"],
  ["+", "__pos__"],
  ["~", "__invert__"],
]);
