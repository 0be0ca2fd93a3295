import { isFloat } from "../../../core/tensor/dtype";
import {
  empty,
  emptyLike,
  full,
  fullLike,
  ones,
  onesLike,
  random,
  randomIntegers,
  randomLike,
  zeros,
  zerosLike,
} from "../../../operations/create/filled";
import {
  asTensor,
  fromData,
  fromDataLike,
  fromShapeOrData,
  parameter,
} from "../../../operations/create/from-data";
import { arange, eye, linspace } from "../../../operations/create/ranges";
import { multinomial, permutation } from "../../../operations/create/sampling";
import { bracketedLengths, length } from "../../../operations/parameters";
import { keywordOnly, rest, type SpellingTable, spell, UNUSED } from "../../spelling/spell";

const OPTIONS = { dtype: keywordOnly("dtype"), requires_grad: keywordOnly("requiresGrad") };

const LISTED_SHAPE = { shape: bracketedLengths };
const listedFull = full.reading(LISTED_SHAPE);
const randomFloats = random.unless(({ dtype = "float32" }) => !isFloat(dtype));
const randomFloatsLike = randomLike.unless(({ input, dtype = input.dtype }) => !isFloat(dtype));

export const constructors: SpellingTable[] = [
  {
    modules: ["torch"],
    spellings: [
      spell(
        { arange, range: arange.with({ includesStop: true, dtype: "float32" }) },
        { start: "start", end: "stop", step: "step", ...OPTIONS },
      ),
      spell(
        { zeros, ones, empty, rand: randomFloats, randn: randomFloats },
        { size: rest("shape"), ...OPTIONS },
      ),
      spell({ full: listedFull }, { size: "shape", fill_value: "value", ...OPTIONS }),
      spell(
        { randint: randomIntegers.reading(LISTED_SHAPE) },
        { low: UNUSED, high: "high", size: "shape", ...OPTIONS },
      ),
      spell(
        { normal: random.reading(LISTED_SHAPE) },
        { mean: UNUSED, std: UNUSED, size: "shape", ...OPTIONS },
      ),
      spell({ bernoulli: randomLike }, { input: "input" }),
      spell({ randperm: permutation }, { n: "length", dtype: keywordOnly("dtype") }),
      spell(
        {
          zeros_like: zerosLike,
          ones_like: onesLike,
          empty_like: emptyLike,
          rand_like: randomFloatsLike,
          randn_like: randomFloatsLike,
        },
        { input: "input", ...OPTIONS },
      ),
      spell({ full_like: fullLike }, { input: "input", fill_value: "value", ...OPTIONS }),
      spell({ randint_like: randomLike }, { input: "input", low: UNUSED, high: UNUSED, ...OPTIONS }),
      spell(
        { linspace: linspace.with({ toInteger: Math.trunc }).reading({ count: length }) },
        { start: "start", end: "stop", steps: "count", ...OPTIONS },
      ),
      spell({ eye }, { n: "rows", m: "columns", ...OPTIONS }),
      spell({ tensor: fromData }, { data: "data", ...OPTIONS }),
      spell({ as_tensor: asTensor, asarray: asTensor }, { data: "data", dtype: "dtype" }),
      spell(
        {
          Tensor: fromShapeOrData,
          FloatTensor: fromShapeOrData,
          DoubleTensor: fromShapeOrData.with({ dtype: "float64" }),
          HalfTensor: fromShapeOrData.with({ dtype: "float16" }),
          LongTensor: fromShapeOrData.with({ dtype: "int64" }),
          IntTensor: fromShapeOrData.with({ dtype: "int32" }),
          BoolTensor: fromShapeOrData.with({ dtype: "bool" }),
        },
        { size: rest("shapeOrData") },
      ),
    ],
  },
  {
    methods: true,
    spellings: [
      spell(
        { new_zeros: zeros, new_ones: ones, new_empty: empty },
        { x: "model", size: rest("shape"), ...OPTIONS },
      ),
      spell({ new_tensor: fromDataLike }, { x: "model", data: "data", dtype: keywordOnly("dtype") }),
      spell({ new_full: listedFull }, { x: "model", size: "shape", fill_value: "value", ...OPTIONS }),
    ],
  },
  {
    modules: ["torch"],
    methods: true,
    spellings: [spell({ multinomial }, { input: "input", num_samples: "count", replacement: "replaces" })],
  },
  {
    modules: ["nn"],
    spellings: [spell({ Parameter: parameter }, { data: "input", requires_grad: "requiresGrad" })],
  },
];
