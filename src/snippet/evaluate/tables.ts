// Where a pandas table differs from a tensor: it is made from a dict, its columns are attributes, and a write can change its shape.

import { pandas } from "../../frameworks/pandas/index";
import type { Interpreter } from "../state/interpreter";
import type { Expression } from "../syntax/tree";
import { isTable } from "../unknowns/hidden-writes";
import { raise, unsupported } from "../values/errors";
import { unknownValue } from "../values/unknown";
import { list, type PassedArguments, passing, str, type Value } from "../values/value";
import { entriesIn } from "./python/dict-entries";
import type { NativeFunction, NativeTable } from "./python/native-call";
import { callFunction, callMethod } from "./tensors";

/** What people ask of a piece of `np.split(df)`, which was a DataFrame before pandas 3. */
const ONLY_ON_TABLES = [
  "iloc",
  "loc",
  "columns",
  "index",
  "values",
  "head",
  "iterrows",
  "reset_index",
  "to_csv",
  "to_numpy",
];

/** The methods that change a table without `inplace=True`. */
const CHANGING_METHODS = ["insert", "pop", "update", "isetitem"];

/** `df.count` is a method, even where the table has a column called "count". */
const RESERVED_NAMES = [
  "count",
  "index",
  "max",
  "mean",
  "min",
  "mode",
  "rank",
  "sum",
  "std",
  "var",
  "T",
  "keys",
  "items",
  "columns",
  "style",
  "flags",
];

const dataFrame: NativeFunction = (call, data = call.keyword("data")) => {
  const { interpreter, expression } = call;
  if (data?.kind !== "dict")
    return callFunction(interpreter, "pandas.DataFrame", call.forwarded(), expression) ?? unsupported();
  const entries = call.given.positional.length > 1 ? unsupported() : entriesIn(interpreter, data.dict);
  const given = passing(list(entries.map(([name]) => name)), list(entries.map(([, column]) => column)));
  return callFunction(interpreter, "pandas.DataFrame.from_dict", given, expression) ?? unsupported();
};

export const TABLE_FUNCTIONS: NativeTable = {
  "pandas.DataFrame": dataFrame,
  "pandas.DataFrame.from_dict": dataFrame,
};

/** Raises as NumPy does when an array is taken for a table. */
export function checkIsNoArray(owner: Value, name: string): void {
  if (owner.kind !== "tensor" || owner.node.framework !== "numpy" || !ONLY_ON_TABLES.includes(name)) return;
  raise(
    "AttributeError",
    `This is a NumPy array, which has no \`${name}\`. Since ${pandas.title} 3, NumPy's splits give arrays even for a DataFrame. Slices of \`iloc\` give tables.`,
  );
}

/** `df.price`. */
export function readColumn(
  interpreter: Interpreter,
  owner: Value,
  name: string,
  expression: Expression,
): Value | undefined {
  return isTable(owner) && !RESERVED_NAMES.includes(name)
    ? callMethod(interpreter, "__getitem__", [owner, str(name)], expression)
    : undefined;
}

/** A method of a table that we do not follow. */
export function callUnknownOnTable(
  interpreter: Interpreter,
  name: string,
  given: PassedArguments,
  expression: Expression,
): Value | undefined {
  const [receiver] = given.positional;
  if (!receiver || !isTable(receiver)) return undefined;
  if (given.keywords.has("inplace") || CHANGING_METHODS.includes(name)) interpreter.changes.spoil(receiver);
  return unknownValue(expression);
}
