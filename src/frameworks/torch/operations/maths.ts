import {
  add,
  divide,
  divideAndRound,
  floorDivide,
  maximum,
  minimum,
  multiply,
  power,
  remainder,
  subtract,
} from "../../../operations/maths/binary";
import { diagonalMatrix, tril, triu } from "../../../operations/maths/choose";
import { clamp } from "../../../operations/maths/clamp";
import { einsum } from "../../../operations/maths/einsum";
import { matmul, strictMatmul } from "../../../operations/maths/matmul";
import { addedProduct, arctan2, distances, lerp } from "../../../operations/maths/measures";
import { operand, tensorOperand } from "../../../operations/maths/operands";
import { dot, inner, outer, tensordot, vector } from "../../../operations/maths/products";
import { max, mean, min, prod, sum } from "../../../operations/maths/reductions";
import { cumprod, cumsum } from "../../../operations/maths/running-totals";
import {
  logSumExp,
  maxWithIndices,
  medianWithIndices,
  minWithIndices,
  norm,
  std,
  variance,
} from "../../../operations/maths/statistics";
import {
  abs,
  ceil,
  erf,
  FLOAT_FUNCTIONS,
  finite,
  floor,
  negative,
  otherTrigonometry,
  reciprocal,
  round,
  rsqrt,
  sigmoid,
  signOrZero,
  square,
} from "../../../operations/maths/unary";
import { integers, loneInteger, optional } from "../../../operations/parameters";
import { keywordOnly, rest, type SpellingTable, spell, UNUSED } from "../../spelling/spell";

export const FOLDING = { input: "input", dim: "axes", keepdim: "keepdims" } as const;

const TWO_TENSORS = { input: tensorOperand, other: tensorOperand };

export const maths: SpellingTable[] = [
  {
    modules: ["torch"],
    methods: true,
    spellings: [
      spell(
        {
          add,
          sub: subtract,
          subtract,
          mul: multiply,
          multiply,
          true_divide: divide,
          remainder,
          floor_divide: floorDivide,
          pow: power,
          maximum: maximum.reading(TWO_TENSORS),
          minimum: minimum.reading(TWO_TENSORS),
        },
        { input: "input", other: "other" },
      ),
      spell({ matmul, mm: strictMatmul(2), bmm: strictMatmul(3) }, { input: "input", other: "other" }),
      spell({ abs, neg: negative, square, round, floor, ceil, sign: signOrZero }, { input: "input" }),
      spell({ ...FLOAT_FUNCTIONS, rsqrt, sigmoid, erf, reciprocal }, { input: "input" }),
      spell({ clamp, clip: clamp }, { input: "input", min: "least", max: "greatest" }),
      spell(
        { cumsum: cumsum.unless(({ axis }) => axis === undefined) },
        { input: "input", dim: "axis", dtype: keywordOnly("dtype") },
      ),
      spell({ cumprod: cumprod.unless(({ axis }) => axis === undefined) }, { input: "input", dim: "axis" }),
      spell(
        { div: divideAndRound, divide: divideAndRound },
        { input: "input", other: "other", rounding_mode: keywordOnly("division") },
      ),
      spell({ clamp_min: clamp }, { input: "input", min: "least" }),
      spell({ clamp_max: clamp }, { input: "input", max: "greatest" }),
      spell(
        { sum, prod: prod.reading({ axes: optional(loneInteger) }), mean },
        { ...FOLDING, dtype: keywordOnly("dtype") },
      ),
      spell(
        {
          amax: max,
          amin: min,
          max: maxWithIndices,
          min: minWithIndices,
          median: medianWithIndices,
          logsumexp: logSumExp.reading({ axes: integers }),
        },
        FOLDING,
      ),
      spell(
        { std, var: variance },
        {
          input: "input",
          dim: "axes",
          unbiased: UNUSED,
          keepdim: "keepdims",
          correction: keywordOnly(UNUSED),
        },
      ),
      spell({ norm }, { input: "input", p: UNUSED, dim: "axes", keepdim: "keepdims" }),
      spell(
        { dot: dot.reading({ input: vector, other: vector }), inner, outer, ger: outer },
        { input: "input", other: "other" },
      ),
      spell(
        { mv: matmul.unless(({ input, other }) => input.shape.length !== 2 || other.shape.length !== 1) },
        { input: "input", vec: "other" },
      ),
      spell({ tril, triu }, { input: "input", diagonal: "diagonal" }),
      spell(
        { atan2: arctan2, lerp: lerp.reading({ share: operand }) },
        { input: "input", other: "other", weight: "share" },
      ),
      spell(
        { addmm: addedProduct, baddbmm: addedProduct.with({ rank: 3 }) },
        {
          input: "added",
          mat1: "input",
          mat2: "other",
          beta: keywordOnly(UNUSED),
          alpha: keywordOnly(UNUSED),
        },
      ),
      spell(
        {
          asin: otherTrigonometry,
          acos: otherTrigonometry,
          atan: otherTrigonometry,
          sinh: otherTrigonometry,
          cosh: otherTrigonometry,
        },
        { input: "input" },
      ),
      spell({ nan_to_num: finite }, { input: "input", nan: UNUSED, posinf: UNUSED, neginf: UNUSED }),
      spell({ diag: diagonalMatrix }, { input: "input" }),
    ],
  },
  {
    modules: ["torch"],
    spellings: [
      spell(
        { einsum: einsum.with({ multipliesMatrices: true }) },
        { equation: "equation", operands: rest("parts") },
      ),
      spell({ cdist: distances }, { x1: "input", x2: "other", p: UNUSED }),
      spell({ tensordot }, { a: "input", b: "other", dims: "pairs" }),
    ],
  },
  {
    modules: ["torch.linalg"],
    spellings: [
      spell({ norm, vector_norm: norm }, { input: "input", ord: UNUSED, dim: "axes", keepdim: "keepdims" }),
    ],
  },
];
