import type { PaddingMode } from "../../core/moves/padding";
import { pad } from "../spatial/pad";
import { layerOf } from "./layer";

/** `nn.ZeroPad2d(1)` pads both ends of every spatial axis alike. */
export function paddingLayer(spatialRank: number, mode: PaddingMode) {
  const { widths } = pad.parameters;
  const read: typeof widths.read = (value, context) =>
    widths.read(
      value?.kind === "int" ? { kind: "tuple", items: Array(2 * spatialRank).fill(value) } : value,
      context,
    );
  return layerOf(pad.with({ mode }).reading({ widths: { read } }));
}
