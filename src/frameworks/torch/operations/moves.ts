import { layerOf } from "../../../operations/layers/layer";
import { rearrange } from "../../../operations/shape/einops";
import { flipColumns, flipRows } from "../../../operations/shape/reorder";
import { roll } from "../../../operations/shape/roll";
import { take, takeAlongAxis } from "../../../operations/shape/take";
import { imageToColumns } from "../../../operations/spatial/image-to-columns";
import { pixelShuffle, pixelUnshuffle } from "../../../operations/spatial/pixel-shuffle";
import { asStrided, unfold } from "../../../operations/spatial/windows";
import { type SpellingTable, spell } from "../../spelling/spell";

const indexSelect = take
  .with({ countsFromEnd: false })
  .unless(({ positions }) => positions.shape.length !== 1);
const gather = takeAlongAxis.with({ countsFromEnd: false, crops: true });
const takeFlat = take.unless(({ positions }) => positions.dtype !== "int64");
const takeAlong = takeAlongAxis.unless(({ positions }) => positions.dtype !== "int64");
const WINDOWS = {
  kernel_size: "kernel",
  dilation: "dilation",
  padding: "padding",
  stride: "stride",
} as const;

export const moves: SpellingTable[] = [
  {
    modules: ["torch"],
    methods: true,
    spellings: [
      spell({ roll }, { input: "input", shifts: "shifts", dims: "axes" }),
      spell({ fliplr: flipColumns, flipud: flipRows }, { input: "input" }),
      spell(
        { as_strided: asStrided },
        { input: "input", size: "shape", stride: "strides", storage_offset: "offset" },
      ),
      spell({ index_select: indexSelect, gather }, { input: "input", dim: "axis", index: "positions" }),
      spell({ take: takeFlat }, { input: "input", index: "positions" }),
      spell({ take_along_dim: takeAlong }, { input: "input", indices: "positions", dim: "axis" }),
    ],
  },
  {
    methods: true,
    spellings: [spell({ unfold }, { x: "input", dimension: "axis", size: "size", step: "step" })],
  },
  {
    modules: ["F", "torch"],
    spellings: [
      spell({ pixel_shuffle: pixelShuffle }, { input: "input", upscale_factor: "factor" }),
      spell({ pixel_unshuffle: pixelUnshuffle }, { input: "input", downscale_factor: "factor" }),
    ],
  },
  { modules: ["F"], spellings: [spell({ unfold: imageToColumns }, { input: "input", ...WINDOWS })] },
  {
    modules: ["nn"],
    spellings: [
      spell(
        { PixelShuffle: layerOf(pixelShuffle, { upscale_factor: "factor" }) },
        { upscale_factor: "factor" },
      ),
      spell(
        { PixelUnshuffle: layerOf(pixelUnshuffle, { downscale_factor: "factor" }) },
        { downscale_factor: "factor" },
      ),
      spell({ Unfold: layerOf(imageToColumns, WINDOWS) }, WINDOWS),
    ],
  },
  {
    modules: ["einops.layers.torch"],
    spellings: [spell({ Rearrange: layerOf(rearrange) }, { pattern: "pattern" }, { takesAnyKeyword: true })],
  },
];
