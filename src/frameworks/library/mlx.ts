import { buildLibrary } from "./build";
import { contiguous } from "./casts";
import { fill } from "./constructors";
import type { Dialect } from "./dialect";
import { activation, setItem, update } from "./in-place";
import { linearLayer } from "./layers";
import { floatUnary, normalize } from "./maths";
import { flatten, unflatten } from "./shaping";
import {
  ACTIVATIONS,
  arrayFunctions,
  arrayMethods,
  arrayProperties,
  einopsFunctions,
  IN_PLACE_OPERATORS,
} from "./shared";

const dialect: Dialect = {
  module: "mx",
  int: "int32",
  float: "float32",
  emptyRanges: true,
  ignored: "stream key",
  raises: {
    axis: "ValueError",
    order: "ValueError",
    reshape: "ValueError",
    squeeze: "ValueError",
    expand: "ValueError",
    broadcast: "ValueError",
    join: "ValueError",
    product: "ValueError",
    rank: "ValueError",
  },
};

export const mlxLibrary = buildLibrary(dialect, {
  mx: [
    ...arrayFunctions("a"),
    [fill, "full", "shape vals:value dtype"],
    [fill, "random.normal", "shape dtype loc scale"],
    [fill, "random.uniform random.randint", "low high shape dtype"],
    [unflatten, "unflatten", "a axis shape"],
    [contiguous, "contiguous"],
    [floatUnary, "sigmoid rsqrt erf"],
    [normalize, "softmax", "a axis * precise"],
  ],
  method: [
    ...arrayMethods,
    [update, IN_PLACE_OPERATORS, "x other"],
    [setItem, "__setitem__", "x index other"],
  ],
  "mx method": [[flatten, "flatten", "a start_axis:start end_axis:stop"]],
  property: arrayProperties,
  nn: [
    [activation, `${ACTIVATIONS} gelu_approx gelu_fast_approx`],
    [linearLayer, "Linear", "input_dims:inputs output_dims:outputs bias"],
  ],
  einops: einopsFunctions,
});
