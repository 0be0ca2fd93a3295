import { elementCount } from "../../core/tensor/shape";
import type { Tensor } from "../../core/tensor/tensor";
import { formatCount } from "../../core/words";

/** Two neighbouring axes that a view cannot merge, since their elements are not evenly spaced. */
interface Seam {
  outer: number;
  inner: number;
}

const LISTED_SEAMS = 3;

/** Axes of length 1 are passed over, since they merge with anything. */
function neighboursOf({ shape }: Tensor): Seam[] {
  const axes = [...shape.keys()].filter((axis) => shape[axis] !== 1);
  return axes.slice(1).map((inner, place) => ({ outer: axes[place] ?? 0, inner }));
}

function seamsOf(tensor: Tensor): Seam[] {
  const { shape, strides, size } = tensor;
  if (size === 0) return [];
  return neighboursOf(tensor).filter(
    ({ outer, inner }) => strides[outer] !== (shape[inner] ?? 0) * (strides[inner] ?? 0),
  );
}

function explainSeam({ shape, strides }: Tensor, { outer, inner }: Seam): string {
  const [length = 0, stride = 0] = [shape[inner], strides[inner]];
  return `positions on axis ${outer} are ${formatCount(strides[outer] ?? 0)} apart in memory, and would have to be ${formatCount(length)} × ${formatCount(stride)} = ${formatCount(length * stride)} apart`;
}

/** Why a tensor cannot be viewed in a shape, as a clause. It names the first two axes that would have to merge. */
export function whyViewFails(tensor: Tensor, lengths: readonly number[] = [-1]): string | undefined {
  const stated = elementCount(lengths.filter((length) => length !== -1));
  const shape = lengths.map((length) => (length === -1 ? tensor.size / stated : length));
  const kept = new Set(shape.map((_, axis) => elementCount(shape.slice(axis))));
  const seam = seamsOf(tensor).find(({ inner }) => !kept.has(elementCount(tensor.shape.slice(inner))));
  return seam && `axes ${seam.outer} and ${seam.inner} cannot merge, since ${explainSeam(tensor, seam)}`;
}

function mergedShape({ shape }: Tensor, { outer, inner }: Seam): string {
  return shape.toSpliced(outer, inner - outer + 1, elementCount(shape.slice(outer, inner + 1))).join(", ");
}

/** Which reshapes of a tensor need a copy, and why, a sentence each. `hasView` says whether it has `.view(shape)`. */
export function describeReshapes(tensor: Tensor, hasView: boolean): string[] {
  const [method, fails] = hasView ? ["view", "fails"] : ["reshape", "copies"];
  const seams = seamsOf(tensor);
  if (seams.length === 0)
    return [
      `Its elements are evenly spaced, so \`.${method}()\` gives any shape of its size without a copy.`,
    ];
  const free = neighboursOf(tensor).find(({ outer }) => !seams.some((seam) => seam.outer === outer));
  return [
    ...seams
      .slice(0, LISTED_SEAMS)
      .map(
        (seam) =>
          `Merging axes ${seam.outer} and ${seam.inner}, as in \`.${method}(${mergedShape(tensor, seam)})\`, ${fails}: ${explainSeam(tensor, seam)}.`,
      ),
    [
      `So \`.${method}(-1)\` ${fails} too.`,
      free
        ? `\`.${method}(${mergedShape(tensor, free)})\` needs no copy, nor does dividing an axis.`
        : "Dividing an axis never needs a copy.",
      hasView && "`.reshape()` copies where `.view()` fails.",
    ]
      .filter(Boolean)
      .join(" "),
  ];
}
