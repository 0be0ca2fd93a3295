import type { DType } from "../tensor/dtype";
import type { ElementBatch } from "../tensor/element-batch";
import type { Numbers } from "../tensor/numbers";
import { numbersFrom } from "../tensor/numbers";
import type { Tensor } from "../tensor/tensor";
import { formatShape } from "../words";
import { costOf, denseTensor } from "./dense";
import type { MappedTensor } from "./mapped-tensor";
import { ArgumentMismatch } from "./mismatch";
import type { Operator } from "./operators";
import { expand } from "./views";

function applyToBatch(operator: Operator, operands: Tensor[], batch: ElementBatch): Numbers | undefined {
  const columns = operands.map((operand) => batch.valuesOf(operand));
  if (!columns.every((column) => column !== undefined)) return undefined;
  if (operator.each) return operator.each(columns);
  const [only] = columns;
  return numbersFrom(batch.places.length, (member) =>
    only && columns.length === 1
      ? operator(only[member] as number)
      : operator(...columns.map((column) => column[member] as number)),
  );
}

export function broadcastShape(shapes: readonly number[][]): number[] {
  return shapes.reduce((first, second) => {
    const [long, short] = first.length < second.length ? [second, first] : [first, second];
    return long.map((length, axis) => {
      const other = short[axis - long.length + short.length] ?? 1;
      if (length === other || length === 1 || other === 1) return length === 1 ? other : length;
      throw new ArgumentMismatch(
        "broadcast",
        `${formatShape(first)} and ${formatShape(second)} do not broadcast: ${length} meets ${other}, and neither is 1.`,
        { joining: "broadcast", shapes: [first, second] },
      );
    });
  });
}

/** Applies an operator to each element, with broadcasting. Without one, only the shape is worked out. */
export function elementwise(
  inputs: readonly Tensor[],
  dtype: DType,
  operator: Operator | undefined,
  stridesFor?: (shape: number[], operands: Tensor[]) => number[] | undefined,
): MappedTensor {
  const shape = broadcastShape(inputs.map((input) => input.shape));
  const stretched = inputs.map((input) => expand(input, shape));
  const operands = stretched.map((step) => step.tensor);
  const formula = operator && {
    // A sum, so that adding a tensor to itself over and over cannot double the cost each time unnoticed.
    cost: inputs.reduce((cost, input) => cost + costOf(input), 0),
    at: (index: number[]) => operator(...operands.map((operand) => operand.at(index))),
    atEach: (batch: ElementBatch) => applyToBatch(operator, operands, batch),
  };
  return {
    tensor: denseTensor(shape, dtype, formula, stridesFor?.(shape, operands)),
    maps: stretched.flatMap((step) => step.maps),
  };
}
