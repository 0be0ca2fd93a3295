import { clamp } from "../../core/clamp";
import type { Mover, Rectangle, Scene } from "../../figure/scene";
import { SceneBrush } from "./scene-brush";

/** The share of a step by which the last mover sets off after the first, so that the eye can follow them. */
const STAGGER = 0.3;

/** More cells than this travel without their values, which nobody could read, and which cost most of a frame. */
const MOST_WRITTEN = 200;

function eased(share: number): number {
  const clamped = clamp(share, 0, 1);
  return clamped * clamped * (3 - 2 * clamped);
}

/** Where a mover is at a position between stops. `delay` runs from 0 for the first mover to 1 for the last. */
function placeAt({ places }: Pick<Mover, "places">, position: number, delay: number): Rectangle | undefined {
  const stop = Math.floor(position);
  const [from = places.at(-1), to] = [places[stop], places[stop + 1]];
  if (!from || !to || from === to) return from;
  const share = eased((position - stop - delay * STAGGER) / (1 - STAGGER));
  const between = (key: keyof Rectangle): number => from[key] + (to[key] - from[key]) * share;
  return { x: between("x"), y: between("y"), width: between("width"), height: between("height") };
}

function brushFor(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  styled: HTMLElement,
): SceneBrush | undefined {
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const context = canvas.getContext("2d");
  context?.scale(devicePixelRatio, devicePixelRatio);
  return context ? new SceneBrush(context, styled) : undefined;
}

/** Whether a cell stays where it is until the next stop. Blocks never count, since their order is their depth. */
function isWaiting(mover: Mover, position: number): boolean {
  const [from, to = from] = mover.places.slice(Math.floor(position), Math.ceil(position) + 1);
  return !("layer" in mover) && from === to;
}

function paintMovers(brush: SceneBrush, movers: Mover[], position: number, isWritten: boolean): void {
  for (const [order, mover] of movers.entries()) {
    const place = placeAt(mover, position, order / movers.length);
    if (!place) continue;
    if ("layer" in mover) brush.paintLayer(mover.layer, place);
    else brush.paintCell(mover.fill, isWritten ? mover.text : undefined, place);
  }
}

/**
 * Sizes a canvas for a scene, and gives the function that paints the scene's movers on it.
 * A canvas, since moving hundreds of SVG texts would lay each out again in every frame.
 */
export function motionPainter(canvas: HTMLCanvasElement, scene: Scene): (position: number) => void {
  const { width, height, motion } = scene;
  const backdrop = document.createElement("canvas");
  const [brush, backdropBrush] = [canvas, backdrop].map((each) => brushFor(each, width, height, canvas));
  if (!brush || !backdropBrush || !motion) return () => {};
  let painted = Number.NaN;
  let travelling: Mover[] = [];
  return (position) => {
    if (position === painted) return;
    // The cells that wait are painted once for each step.
    if (Math.floor(position) !== Math.floor(painted) || Math.ceil(position) !== Math.ceil(painted)) {
      const waiting = motion.movers.filter((mover) => isWaiting(mover, position));
      travelling = motion.movers.filter((mover) => !isWaiting(mover, position));
      backdropBrush.context.clearRect(0, 0, width, height);
      paintMovers(backdropBrush, waiting, position, true);
    }
    painted = position;
    brush.context.clearRect(0, 0, width, height);
    brush.context.drawImage(backdrop, 0, 0, width, height);
    paintMovers(brush, travelling, position, travelling.length <= MOST_WRITTEN);
  };
}
