import { elementCount } from "../../core/tensor/shape";
import type { SplitSubject } from "./split-subject";

const MOST_CHANNELS = 4;

/** Up to this size, a tensor is drawn in the order in which Python prints it. */
const MOST_PRINTED = 1000;

/** Whether the last three axes look like the height, width and channels of an image: (224, 224, 3), (1, 56, 56, 96). */
function isChannelsLast(shape: readonly number[]): boolean {
  const [height = 0, width = 0, channels = 0] = shape.slice(-3);
  const isSquare = shape.length === 4 && height === width && width !== channels && height > 2;
  return (
    isSquare ||
    (channels <= MOST_CHANNELS && Math.min(height, width) >= Math.max(2 * channels, MOST_CHANNELS))
  );
}

/** The axes that run down and across, when the last two would hide what the split does. */
function cutPlane({
  input: { shape },
  axes,
  axis,
  pieces,
}: SplitSubject): [rows: number, columns: number] | undefined {
  const last = shape.length - 1;
  if (axis === undefined || axis === last) return undefined;
  // In `(10, ...)` the last axis is only a stand-in, which would leave one thin column.
  if (axes[last]?.unknown) return [last, axis];
  if (shape.length < 3) return undefined;
  const isLarge = elementCount(shape) > MOST_PRINTED;
  // A small piece that loses the cut axis is drawn in its own shape, which would not match another plane.
  if (!isLarge && pieces?.style.removesAxis) return undefined;
  if (axis >= last - 2 && isChannelsLast(shape)) return [last - 2, last - 1];
  return isLarge ? [axis, last] : undefined;
}

/** The axes in the order in which they are drawn: those that make groups, then the rows, then the columns. */
export function axisOrder(subject: SplitSubject): number[] {
  const plane: number[] = cutPlane(subject) ?? [];
  return [...[...subject.input.shape.keys()].filter((axis) => !plane.includes(axis)), ...plane];
}
