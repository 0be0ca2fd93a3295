import type { Tensor } from "../../../core/tensor/tensor";
import { selectPosition } from "../../../operations/index/get-item";
import { concatenate, hstack, stack, vstack } from "../../../operations/join/concatenate";
import {
  bracketedIntegers,
  bracketedLengths,
  integers,
  loneInteger,
  shapeOfTensor,
} from "../../../operations/parameters";
import {
  flip,
  moveAxes,
  permute,
  swapAxes,
  swapLastAxes,
  transposeMatrix,
} from "../../../operations/shape/reorder";
import { tile } from "../../../operations/shape/repeat";
import { flatten, ravel, reshape, unflatten, view } from "../../../operations/shape/reshape";
import { expand, squeeze, unsqueeze } from "../../../operations/shape/unit-axes";
import { ONLY_TENSOR, rest, type SpellingTable, spell } from "../../spelling/spell";

const cat = concatenate.with({ skipsEmptyVectors: true });
const expandOrKeep = expand.with({ minusOneKeepsLength: true });
const LIKE_OTHER = { shape: shapeOfTensor };
const LISTED_SHAPE = { shape: bracketedLengths };
const LISTED_AXES = { axes: bracketedIntegers };

export const shaping: SpellingTable[] = [
  {
    modules: ["torch"],
    spellings: [
      spell({ reshape: reshape.reading(LISTED_SHAPE) }, { input: "input", shape: "shape" }),
      spell(
        { permute: permute.reading(LISTED_AXES), flip: flip.reading(LISTED_AXES) },
        { input: "input", dims: "axes" },
      ),
      spell({ broadcast_to: expandOrKeep.reading(LISTED_SHAPE) }, { input: "input", size: "shape" }),
      spell({ tile: tile.reading({ times: bracketedLengths }) }, { input: "input", dims: "times" }),
      spell({ cat, concat: cat, concatenate: cat, stack }, { tensors: "parts", dim: "axis" }),
      spell(
        { hstack: hstack.unless(hasEmptyPart), vstack: vstack.unless(hasEmptyPart) },
        { tensors: "parts" },
      ),
    ],
  },
  {
    modules: ["torch"],
    methods: true,
    spellings: [
      spell({ flatten }, { input: "input", start_dim: "start", end_dim: "stop" }),
      spell({ ravel, t: transposeMatrix }, { input: "input" }),
      spell(
        { unflatten: unflatten.reading({ sizes: bracketedLengths }) },
        { input: "input", dim: "axis", sizes: "sizes" },
      ),
      spell(
        { transpose: swapAxes, swapdims: swapAxes, swapaxes: swapAxes },
        { input: "input", dim0: "first", dim1: "second" },
      ),
      spell(
        { movedim: moveAxes, moveaxis: moveAxes },
        { input: "input", source: "source", destination: "destination" },
      ),
      spell({ squeeze: squeeze.with({ passesOverLongAxes: true }) }, { input: "input", dim: rest("axes") }),
      spell({ unsqueeze: unsqueeze.reading({ axes: loneInteger }) }, { input: "input", dim: "axes" }),
      spell({ select: selectPosition }, { input: "input", dim: "axis", index: "position" }),
    ],
  },
  {
    methods: true,
    spellings: [
      spell({ view, expand: expandOrKeep, broadcast_to: expandOrKeep }, { x: "input", size: rest("shape") }),
      spell({ reshape }, { x: "input", shape: rest("shape") }),
      spell(
        {
          view_as: view.reading(LIKE_OTHER),
          reshape_as: reshape.reading(LIKE_OTHER),
          expand_as: expand.reading(LIKE_OTHER),
        },
        { x: "input", other: "shape" },
      ),
      spell(
        { permute: permute.reading({ axes: integers }), flip: flip.reading({ axes: integers }) },
        { x: "input", dims: rest("axes") },
      ),
      spell(
        { repeat: tile.unless(({ input, times }) => times.length < input.shape.length) },
        { x: "input", repeats: rest("times") },
      ),
      spell({ tile }, { x: "input", dims: rest("times") }),
    ],
  },
  { properties: true, spellings: [spell({ T: permute, mT: swapLastAxes }, ONLY_TENSOR)] },
];

function hasEmptyPart({ parts }: { parts: Tensor[] }): boolean {
  return parts.some((part) => !part.size);
}
