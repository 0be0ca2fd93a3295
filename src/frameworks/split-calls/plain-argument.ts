import { Tensor } from "../../core/tensor/tensor";
import type { OperationValue } from "../../operations/value";

interface PlainTensor {
  kind: "tensor";
  tensor: Tensor;
  framework?: string | undefined;
}

/** An argument of a split call, without the place where it was written. A number is a whole one, and null is None. */
export type Plain =
  | number
  | null
  | Plain[]
  | { kind: "float"; value: number }
  | PlainTensor
  | { kind: "text"; type: "str"; text: string }
  | { kind: "other"; type: string };

export function toPlain(value: OperationValue): Plain {
  switch (value.kind) {
    case "int":
      return value.value;
    case "float":
      return { kind: "float", value: value.value };
    case "str":
      return { kind: "text", type: "str", text: value.value };
    case "none":
      return null;
    case "list":
    case "tuple":
      return value.items.map(toPlain);
    case "tensor":
      return { kind: "tensor", tensor: value.node.tensor, framework: value.node.framework };
    default:
      return { kind: "other", type: "type" in value ? value.type : value.kind };
  }
}

export function plainFromJavaScript(value: unknown): Plain {
  if (typeof value === "number") return Number.isInteger(value) ? value : { kind: "float", value };
  if (typeof value === "bigint") return Number(value);
  if (value === null || value === undefined) return null;
  if (Array.isArray(value)) return value.map(plainFromJavaScript);
  if (value instanceof Tensor) return { kind: "tensor", tensor: value };
  if (ArrayBuffer.isView(value) && !(value instanceof DataView)) {
    return Array.from(value as unknown as ArrayLike<unknown>, plainFromJavaScript);
  }
  return { kind: "other", type: typeof value };
}

/** The tensor that a nested list of numbers becomes; undefined when it is ragged or holds anything else. */
export function tensorFromList(list: Plain[]): Tensor | undefined {
  const shape: number[] = [];
  let level: Plain[] = [list];
  while (level.length > 0 && level.every(Array.isArray)) {
    const length = level[0]?.length ?? 0;
    if (level.some((row) => Array.isArray(row) && row.length !== length)) return undefined;
    shape.push(length);
    level = level.flat();
  }
  const numbers = level.map((entry) =>
    entry && typeof entry === "object" && "value" in entry ? entry.value : entry,
  );
  if (!numbers.every((entry) => typeof entry === "number")) return undefined;
  const whole = level.length > 0 && level.every((entry) => typeof entry === "number");
  const data = whole ? BigInt64Array.from(numbers, BigInt) : Float64Array.from(numbers);
  return new Tensor({ kind: "data", length: data.length, data }, whole ? "int64" : "float64", shape);
}

/** The tensor that an argument is, with its framework. Undefined for any other argument. */
export function plainTensorOf(given: Plain | undefined): PlainTensor | undefined {
  return given && typeof given === "object" && "tensor" in given ? given : undefined;
}
