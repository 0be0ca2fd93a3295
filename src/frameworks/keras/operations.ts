import type { Tensor } from "../../core/tensor/tensor";
import { cast } from "../../operations/convert/casts";
import { clone } from "../../operations/convert/copies";
import { toNumpy } from "../../operations/convert/sharing";
import { full, random, randomIntegers } from "../../operations/create/filled";
import { fromData } from "../../operations/create/from-data";
import type { Dialect } from "../../operations/dialect";
import { hstack, vstack } from "../../operations/join/concatenate";
import { ACTIVATIONS, logSoftmax, silu, softmax } from "../../operations/layers/activations";
import { reshape } from "../../operations/shape/reshape";
import { roll } from "../../operations/shape/roll";
import { take } from "../../operations/shape/take";
import { PAD, strictPad } from "../spelling/array-moves";
import { arrayFunctions } from "../spelling/arrays";
import { buildLibrary } from "../spelling/library";
import { einops } from "../spelling/python";
import { keywordOnly, ONLY_TENSOR, spell, UNUSED } from "../spelling/spell";
import { kerasLayers, tensorflowDialect, tensorflowMembers } from "../tensorflow/operations";

/** On the TensorFlow backend. Keras checks many arguments itself, so few of TensorFlow's errors get through. */
const dialect: Dialect = {
  ...tensorflowDialect,
  emptyRanges: true,
  raises: { reshape: "InvalidArgumentError", pattern: "EinopsError" },
  raisesIn: {},
};

function hasScalarPart({ parts }: { parts: Tensor[] }): boolean {
  return parts.some((part) => !part.shape.length);
}

export const kerasLibrary = buildLibrary(dialect, [
  ...tensorflowMembers,
  einops,
  {
    modules: ["keras.ops"],
    spellings: [
      ...arrayFunctions("x"),
      spell(
        { full: full.with({ dtype: "float32" }) },
        { shape: "shape", fill_value: "value", dtype: "dtype" },
      ),
      spell({ reshape }, { x: "input", newshape: "shape" }),
      spell({ hstack: hstack.unless(hasScalarPart), vstack: vstack.unless(hasScalarPart) }, { tup: "parts" }),
      spell({ convert_to_tensor: fromData }, { x: "data", dtype: "dtype" }),
      spell({ cast }, { x: "input", dtype: "dtype" }),
      spell({ convert_to_numpy: toNumpy, copy: clone }, ONLY_TENSOR),
      spell({ pad: strictPad }, { x: "input", ...PAD }),
      spell({ roll }, { x: "input", shift: "shifts", axis: "axes" }),
      spell({ take }, { x: "input", indices: "positions", axis: "axis" }),
    ],
  },
  {
    modules: ["keras.ops", "keras.activations"],
    spellings: [
      spell({ ...ACTIVATIONS, swish: silu }, { x: "input", approximate: keywordOnly(UNUSED) }),
      spell({ softmax, log_softmax: logSoftmax }, { x: "input", axis: "axis" }),
    ],
  },
  {
    modules: ["keras.random"],
    spellings: [
      spell({ normal: random }, { shape: "shape", mean: UNUSED, stddev: UNUSED, dtype: "dtype" }),
      spell(
        { uniform: random, randint: randomIntegers },
        { shape: "shape", minval: UNUSED, maxval: UNUSED, dtype: "dtype" },
      ),
    ],
  },
  { modules: ["keras.layers"], spellings: kerasLayers },
]);
