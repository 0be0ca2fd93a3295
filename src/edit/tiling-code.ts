import { findFramework } from "../frameworks/registry";
import { TILING_SPELLINGS } from "../frameworks/tiling-spellings";
import type { TensorNode } from "../operations/tensor-node";
import type { Trace } from "../snippet/trace";
import { respell } from "./call-edits";
import { lineBreakOf } from "./text";
import type { Tiling } from "./types";

/** A named tensor, and where the lines that cut it begin. They run to the end of the snippet. */
export interface CutEnding {
  input: TensorNode;
  name: string;
  framework: string;
  from: number;
}

/** The lines that cut a tensor into tiles or windows. They read its lengths from it, so they hold for any shape. */
export function printTiling(
  trace: Trace,
  { input, name, framework }: Omit<CutEnding, "from">,
  tiling: Tiling,
): string | undefined {
  const [spelling, basics] = [TILING_SPELLINGS[framework], findFramework(framework)?.spelling];
  if (!spelling || !basics) return undefined;
  const join = (lines: string[]): string => respell(trace, lines.join(lineBreakOf(trace.source)));
  if (tiling.mode === "windows")
    return join([
      `size, step = ${tiling.size}, ${tiling.step}`,
      `windows = ${spelling.windows(name, tiling.axis)}`,
    ]);

  const [rows, columns] = tiling.axes;
  const axes = [...input.tensor.shape.keys()];
  const byAxis = <Entry>(onRows: Entry, onColumns: Entry, otherwise: (axis: number) => Entry): Entry[] =>
    axes.map(otherwise).with(rows, onRows).with(columns, onColumns);
  const lengthOf = (axis: number): string => `${name}.shape[${axis}]`;
  const pads = tiling.remainder === "pad";
  const counted = pads ? "padded" : name;
  const wholeTiles = byAxis(":down * tile_h", ":across * tile_w", () => ":").slice(0, columns + 1);
  const whole = pads ? "padded" : `${name}[${wholeTiles.join(", ")}]`;
  const amounts = byAxis(`-${lengthOf(rows)} % tile_h`, `-${lengthOf(columns)} % tile_w`, () => "0");
  const lengths = byAxis(["down", "tile_h"], ["across", "tile_w"], (axis) => [lengthOf(axis)]).flat();
  // The axis that counts across moves up, next to the one that counts down.
  const order = [...lengths.keys()].toSpliced(columns + 1, 1).toSpliced(rows + 1, 0, columns + 1);
  return join([
    `tile_h, tile_w = ${tiling.sizes.join(", ")}`,
    ...(pads ? [`padded = ${spelling.padEnds(name, amounts)}`] : []),
    `down = ${counted}.shape[${rows}] // tile_h`,
    `across = ${counted}.shape[${columns}] // tile_w`,
    `grid = ${basics.reshape(whole, lengths)}`,
    `tiles = ${spelling.permute("grid", order)}`,
  ]);
}

const FIRST_LINE = /^(size, step|tile_h, tile_w) = (\d+), (\d+)\r?$/gm;

function tilingsLike(names: string | undefined, sizes: [number, number], rank: number): Tiling[] {
  const axes = Array.from({ length: rank }, (_, axis) => axis);
  if (names === "size, step")
    return axes.map((axis) => ({ mode: "windows", axis, size: sizes[0], step: sizes[1] }));
  return axes.flatMap((rows) =>
    axes
      .slice(rows + 1)
      .flatMap((columns) =>
        (["drop", "pad"] as const).map(
          (remainder): Tiling => ({ mode: "tiles", axes: [rows, columns], sizes, remainder }),
        ),
      ),
  );
}

/** The tiles or windows that a snippet ends with, if its last lines are as `printTiling` writes them. */
export function readTiling(trace: Trace): (CutEnding & { tiling: Tiling }) | undefined {
  const match = [...trace.source.matchAll(FIRST_LINE)].at(-1);
  if (!match) return undefined;
  const [, names, first, second] = match;
  const written = trace.source.slice(match.index).trimEnd();
  const earlier = trace.nodes.filter(
    ({ span, fill }) => fill === "given" || (span && span.from < match.index),
  );
  const named = [
    ...earlier.map((node) => ({ node, name: node.name })),
    ...trace.assignments.filter(({ node }) => earlier.includes(node)),
  ];
  for (const { node: input, name } of named.reverse()) {
    if (!name || !written.includes(name)) continue;
    for (const tiling of tilingsLike(names, [Number(first), Number(second)], input.tensor.shape.length)) {
      const framework = Object.keys(TILING_SPELLINGS).find(
        (id) => printTiling(trace, { input, name, framework: id }, tiling) === written,
      );
      if (framework) return { input, name, framework, tiling, from: match.index };
    }
  }
  return undefined;
}
