import {
  byteCount,
  constantObject,
  holdsFloats,
  isContiguous,
  item,
  itemSize,
  offset,
  rank,
  requiresGradient,
  shape,
  shapeFromLengths,
  size,
  strides,
  toList,
} from "../../../operations/queries";
import { keywordOnly, ONLY_TENSOR, type SpellingTable, spell, UNUSED } from "../../spelling/spell";

const namedDevice = constantObject("A device, by its name.", { kind: "other", type: "device" });

export const queries: SpellingTable[] = [
  {
    modules: ["torch"],
    spellings: [
      spell({ Size: shapeFromLengths }, { x: "lengths" }),
      spell({ device: namedDevice }, { type: UNUSED, index: UNUSED }),
    ],
  },
  { modules: ["torch"], methods: true, spellings: [spell({ numel: size }, { input: "input" })] },
  {
    methods: true,
    spellings: [
      spell({ is_contiguous: isContiguous }, { x: "input", memory_format: keywordOnly("format") }),
      spell({ is_floating_point: holdsFloats }, { x: "input" }),
      spell({ size: shape, stride: strides }, { x: "input", dim: "axis" }),
      spell(
        {
          dim: rank,
          ndimension: rank,
          nelement: size,
          storage_offset: offset,
          element_size: itemSize,
          tolist: toList,
          item,
        },
        ONLY_TENSOR,
      ),
    ],
  },
  {
    properties: true,
    spellings: [
      spell({ requires_grad: requiresGradient, itemsize: itemSize, nbytes: byteCount }, ONLY_TENSOR),
    ],
  },
];
