import * as views from "../../core/moves/views";
import { axesOf } from "../../core/tensor/shape";
import { defineOperation } from "../define";
import { integers, lengths, optional, setting, tensor } from "../parameters";

export const squeeze = defineOperation({
  summary: "Removes axes of length 1: those that are named, or else all.",
  parameters: { input: tensor, axes: optional(integers), passesOverLongAxes: setting(false) },
  declines: ({ input, axes }) => axes !== undefined && !(axes.length && input.shape.length),
  move({ input, axes, passesOverLongAxes }) {
    const named = axes ? views.distinctAxes(axes, input.shape.length) : axesOf(input.shape);
    const short = named.filter((axis) => input.shape[axis] === 1);
    return views.removeAxes(input, axes && !passesOverLongAxes ? named : short);
  },
  memory: "view",
});

export const unsqueeze = defineOperation({
  summary: "Adds axes of length 1.",
  parameters: { input: tensor, axes: integers },
  move({ input, axes }) {
    const viewAxes = views.wholeAxes(input.shape);
    const added = views.distinctAxes(axes, viewAxes.length + axes.length).sort((left, right) => left - right);
    for (const axis of added) viewAxes.splice(axis, 0, { length: 1 });
    return views.packAddedAxes(views.viewOf(input, viewAxes), (axis) => added.includes(axis));
  },
  memory: "view",
});

export const expand = defineOperation({
  summary: "Stretches axes of length 1, and adds axes in front, without copying.",
  parameters: {
    input: tensor,
    shape: lengths,
    minusOneKeepsLength: setting(false),
    readOnly: setting(false),
  },
  move({ input, shape, minusOneKeepsLength }, { dialect }) {
    const added = shape.length - input.shape.length;
    const wanted = shape.map((length, axis) =>
      length === -1 && minusOneKeepsLength ? (input.shape[axis - added] ?? length) : length,
    );
    const stretched = views.expand(input, wanted);
    return dialect.memory?.packsAddedAxes
      ? views.packAddedAxes(stretched, (axis) => axis < added)
      : stretched;
  },
  memory: "view",
  shapeWrittenIn: "shape",
  annotate: (node, { readOnly }) => Object.assign(node, { readOnly, stretches: true }),
});
