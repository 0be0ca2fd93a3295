import { getItem } from "../../operations/index/get-item";
import { pack } from "../../operations/join/pack";
import * as binary from "../../operations/maths/binary";
import { invertMask } from "../../operations/maths/logic";
import { matmul } from "../../operations/maths/matmul";
import { negative } from "../../operations/maths/unary";
import { device, dtype, length, rank, shape } from "../../operations/queries";
import { rearrange, reduce, repeat } from "../../operations/shape/einops";
import { refuseSetItem } from "../../operations/write/assign";
import { inPlace } from "../../operations/write/in-place";
import { ONLY_TENSOR, type SpellingTable, spell, UNUSED } from "./spell";

const { add, subtract, multiply, divide, floorDivide, remainder, power, bitwiseAnd, bitwiseOr } = binary;

export const TWO_OPERANDS = { x: "input", other: "other" } as const;
export const REFLECTED = { reflected: true };

/** What Python's syntax does with any framework's tensor. */
export const operators: SpellingTable = {
  methods: true,
  spellings: [
    spell({ __getitem__: getItem }, { x: "input", index: "index" }),
    spell({ __neg__: negative, __invert__: invertMask, __len__: length }, ONLY_TENSOR),
    spell(
      {
        __add__: add,
        __sub__: subtract,
        __mul__: multiply,
        __truediv__: divide,
        __floordiv__: floorDivide,
        __mod__: remainder,
        __pow__: power,
        __and__: bitwiseAnd,
        __or__: bitwiseOr,
        __xor__: binary.bitwiseXor,
        __matmul__: matmul,
        __radd__: add.with(REFLECTED),
        __rsub__: subtract.with(REFLECTED),
        __rmul__: multiply.with(REFLECTED),
        __rtruediv__: divide.with(REFLECTED),
        __rfloordiv__: floorDivide.with(REFLECTED),
        __rmod__: remainder.with(REFLECTED),
        __rpow__: power.with(REFLECTED),
        __rand__: bitwiseAnd.with(REFLECTED),
        __ror__: bitwiseOr.with(REFLECTED),
        __rmatmul__: matmul.with(REFLECTED),
        __lt__: binary.less,
        __le__: binary.lessOrEqual,
        __gt__: binary.greater,
        __ge__: binary.greaterOrEqual,
        __eq__: binary.equal,
        __ne__: binary.notEqual,
      },
      TWO_OPERANDS,
    ),
  ],
};

/** `x += y` and its like, where they change the tensor. */
export const inPlaceOperators: SpellingTable = {
  methods: true,
  spellings: [
    spell(
      {
        __iadd__: inPlace(add),
        __isub__: inPlace(subtract),
        __imul__: inPlace(multiply),
        __itruediv__: inPlace(divide),
        __ifloordiv__: inPlace(floorDivide),
        __imod__: inPlace(remainder),
        __ipow__: inPlace(power),
        __iand__: inPlace(bitwiseAnd),
        __ior__: inPlace(bitwiseOr),
      },
      TWO_OPERANDS,
    ),
  ],
};

export const immutableItems: SpellingTable = {
  methods: true,
  spellings: [spell({ __setitem__: refuseSetItem }, { x: "input", index: UNUSED, other: UNUSED })],
};

export const basicProperties: SpellingTable = {
  properties: true,
  spellings: [spell({ shape, ndim: rank, dtype, device }, ONLY_TENSOR)],
};

export const einops: SpellingTable = {
  modules: ["einops"],
  spellings: [
    spell({ rearrange, repeat }, { tensor: "input", pattern: "pattern" }, { takesAnyKeyword: true }),
    spell(
      { reduce },
      { tensor: "input", pattern: "pattern", reduction: "keepsIntegers" },
      { takesAnyKeyword: true },
    ),
    spell({ pack }, { tensors: "parts", pattern: "pattern" }),
  ],
};
