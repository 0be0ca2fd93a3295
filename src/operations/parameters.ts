import { ArgumentMismatch, axisIn } from "../core/moves/mismatch";
import { type DType, isFloat } from "../core/tensor/dtype";
import type { Tensor } from "../core/tensor/tensor";
import type { OperationContext } from "./context";
import type { ParameterType, ParameterTypes } from "./declaration";
import { dtypeFrom } from "./dtypes";
import { intOf, isSequence, lengthOf, type PythonNumber, reject, scalarOf, toPython } from "./python-values";
import { nodeFrom } from "./tensor-arguments";
import type { OperationValue } from "./value";

/** A tensor that the result comes from: it joins `context.sources`, to which index maps and autograd lead. */
export const tensor: ParameterType<Tensor> = {
  holds: "tensor",
  read(value, context) {
    const node = nodeFrom(value, context);
    context.sources.push(node);
    return node.tensor;
  },
};

/** Frameworks differ too much over the axes of a scalar, so a call that names one is not understood. */
export const tensorWithAxes = only(tensor, ({ shape }) => shape.length > 0);

export const floatTensor = only(tensor, ({ dtype }) => isFloat(dtype));

/** A list of at least one tensor. */
export const tensors: ParameterType<Tensor[]> = {
  holds: "tensors",
  read(value, context) {
    if (!isSequence(value) || !value.items.length) reject(value);
    context.invocation.spend(value.items.length);
    return value.items.map((item) => tensor.read(item, context));
  },
};

/** Python's `*tensors`, which can be just one. */
export const spreadTensors: ParameterType<Tensor[]> = {
  holds: "tensors",
  read: (value, context) =>
    value?.kind === "tensor" ? [tensor.read(value, context)] : tensors.read(value, context),
};

export const integer: ParameterType<number> = { read: intOf };

export const positive = only(integer, (count) => count > 0);

/** An integer where people slip and write `n / 2`, which is refused. */
export const length: ParameterType<number> = { read: (value) => lengthOf(value ?? reject()) };

/** An int, a float or a bool, with its kind. */
export const pythonNumber: ParameterType<PythonNumber> = { read: scalarOf };

/** False when it is left out. */
export const flag: ParameterType<boolean> = {
  read: (value) => value !== undefined && scalarOf(value).value !== 0,
};

export const text: ParameterType<string> = {
  read: (value) => (value?.kind === "str" ? value.value : reject(value)),
};

/** One of some words, each with what it stands for. Any other is not understood. */
export function oneOf<Meaning>(meanings: Record<string, Meaning>): ParameterType<Meaning> {
  const known = new Map(Object.entries(meanings));
  return { read: (value, context) => known.get(text.read(value, context)) ?? reject() };
}

export const integers = listOf(integer);
export const lengths = listOf(length);

/** A list that must be written as one. A lone number is refused. */
function inBrackets<Parsed>(type: ParameterType<Parsed>): ParameterType<Parsed> {
  return {
    ...type,
    read(value, context) {
      if (value?.kind !== "int") return type.read(value, context);
      const message = `\`${context.call.label}\` takes a tuple or a list here, such as \`(${value.value},)\`, and not a lone number.`;
      throw new ArgumentMismatch("type", message);
    },
  };
}

export const bracketedIntegers = inBrackets(integers);
export const bracketedLengths = inBrackets(lengths);

/** One integer, where an operation could take several. */
export const loneInteger: ParameterType<number[]> = { read: (value) => [intOf(value)] };

/** An axis of the first tensor argument, counted from 0. `otherwise` can count from the end. */
export function axisOfInput(otherwise?: number): ParameterType<number> {
  return {
    read(value, context) {
      const rank = context.inputNode.tensor.shape.length || context.decline();
      return axisIn(value || otherwise === undefined ? intOf(value) : otherwise, rank);
    },
  };
}

/** Undefined when it is left out or unknown. A dtype moves no cut, so it is not worth a question. */
export const optionalDtype = ifKnown<DType>({
  read: (value, { dialect }) => dtypeFrom(value ?? reject(), dialect),
});

/** The shape of another tensor, as `view_as` takes it. */
export const shapeOfTensor: ParameterType<number[]> = {
  holds: "tensor",
  read: (value, context) => nodeFrom(value, context).tensor.shape,
};

/** The argument as the snippet gave it. */
export const unparsed: ParameterType<OperationValue | undefined> = { read: (value) => value };

/** The same parameters, for an operation that hands its arguments on to another. */
export function handedOn<Types extends ParameterTypes>(types: Types): Record<keyof Types, typeof unparsed> {
  const entries = Object.entries(types).map(([name, type]) => [name, { ...type, ...unparsed }]);
  return Object.fromEntries(entries);
}

/** No argument, but a point in which frameworks differ. A spelling sets it by `operation.with`. */
export function setting<Setting>(usual: Setting): ParameterType<Setting> {
  return { read: () => usual };
}

export function optional<Parsed>(type: ParameterType<Parsed>): ParameterType<Parsed | undefined>;
export function optional<Parsed>(
  type: ParameterType<Parsed>,
  otherwise: NoInfer<Parsed>,
): ParameterType<Parsed>;
export function optional<Parsed>(
  type: ParameterType<Parsed>,
  otherwise?: Parsed,
): ParameterType<Parsed | undefined> {
  return { ...type, read: (value, context) => (value ? type.read(value, context) : otherwise) };
}

/** Undefined when it is left out or unknown, for an argument that the result's shape does not depend on. */
export function ifKnown<Parsed>(type: ParameterType<Parsed>): ParameterType<Parsed | undefined> {
  return {
    ...type,
    read: (value, context) => (value && value.kind !== "unknown" ? type.read(value, context) : undefined),
  };
}

/** Any other argument is not understood. */
export function only<Parsed>(
  type: ParameterType<Parsed>,
  accepts: (parsed: Parsed) => boolean,
): ParameterType<Parsed> {
  return {
    ...type,
    read(value, context) {
      const parsed = type.read(value, context);
      return accepts(parsed) ? parsed : context.decline();
    },
  };
}

export function listOf<Parsed>(type: ParameterType<Parsed>): ParameterType<Parsed[]> {
  return { read: (value, context) => itemsOf(value, context).map((item) => type.read(item, context)) };
}

/** The entries of a list or of a tensor with one axis. A lone value is a list of one. */
export function itemsOf(
  value: OperationValue | undefined,
  { invocation }: OperationContext,
): OperationValue[] {
  const isVector = value?.kind === "tensor" && value.node.tensor.shape.length === 1;
  const plain = isVector ? toPython(value.node, invocation.spend) : (value ?? reject());
  if (!isSequence(plain)) return [plain];
  invocation.spend(plain.items.length);
  return plain.items;
}
