import { copyOf } from "../../core/moves/dense";
import { chain, unmoved } from "../../core/moves/mapped-tensor";
import { reshape } from "../../core/moves/reshape";
import { positionIn } from "../../core/moves/subscript";
import { expand, insertAxis, stretchOf } from "../../core/moves/views";
import { alongAxis } from "../along-axis";
import { defineOperation } from "../define";
import { integer, only, optional, tensor, tensorWithAxes } from "../parameters";
import { joined } from "./concatenate";

export const append = defineOperation({
  summary: "Adds values at the end of an axis, or of all elements.",
  parameters: { input: tensor, added: tensor, axis: optional(integer) },
  move({ input, added, axis }, context) {
    const parts = [input, added].map((part) =>
      axis === undefined ? reshape(part, [part.size]) : unmoved(part),
    );
    return joined(parts, axis ?? 0, context);
  },
  memory: "copy",
});

export const insert = defineOperation({
  summary: "Puts a number, or a row of them, before one position of an axis.",
  parameters: {
    input: tensorWithAxes,
    position: integer,
    added: only(tensor, ({ shape }) => shape.length < 2),
    axis: optional(integer),
  },
  result({ input, position, added, axis: named }, context) {
    const { source, axis, length } = alongAxis(input, named);
    const { shape } = source.tensor;
    const cut = position === length ? length : positionIn(position, length);
    const row = shape.length === 1 ? [added.size] : shape.toSpliced(axis, 1);
    if (added.size > 1 && added.size !== row.at(-1)) context.decline();
    const middle = chain(expand(copyOf(added, input.dtype), row), (values) =>
      shape.length === 1 ? unmoved(values) : insertAxis(values, axis),
    );
    const [before, after] = [
      chain(source, (whole) => stretchOf(whole, axis, 0, cut)),
      chain(source, (whole) => stretchOf(whole, axis, cut, length)),
    ];
    const [node, addedNode = node] = [context.inputNode, context.sources[1]];
    return context.derive(joined([before, middle, after], axis, context), [node, addedNode, node]);
  },
  layoutKnown: "if-inputs-row-major",
});
