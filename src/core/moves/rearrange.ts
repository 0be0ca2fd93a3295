import { NotUnderstood } from "../refusal";
import { elementCount, sameShape } from "../tensor/shape";
import type { Tensor } from "../tensor/tensor";
import { formatCount, formatShape } from "../words";
import { chain, type MappedTensor, unmoved } from "./mapped-tensor";
import { ArgumentMismatch, type ShapeConflict } from "./mismatch";
import { reshape } from "./reshape";
import { viewOf } from "./views";

const NAME = /[\p{L}\d_]+/gu;
const SIDE = /^(?:[\p{L}\d_ ]|\([\p{L}\d_ ]*\))*$/u;

/** The names that we add to a pattern start with this. None of einops' may, so they cannot clash. */
export const OWN_NAME = "_";

/** One side of a pattern: for each axis of the tensor, the names that it is made of. */
function axesIn(side: string): string[][] {
  return (side.match(/\([^)]*\)|[\p{L}\d_]+/gu) ?? []).map(namesIn);
}

export function namesIn(text: string): string[] {
  return (text.match(NAME) ?? []).filter((name) => name !== "1");
}

function misfit(shape: readonly number[], problem: string, conflict?: ShapeConflict): ArgumentMismatch {
  return new ArgumentMismatch(
    "pattern",
    `The pattern does not fit ${formatShape(shape)}: ${problem}.`,
    conflict,
  );
}

/** The two sides of a pattern, with a name of ours for each axis that `...` stands for. */
function sidesOf(pattern: string, shape: readonly number[]): string[][][] {
  const written = axesIn(pattern.split("->")[0]?.replace("...", " ") ?? "").length;
  const dotted = shape.slice(written).map((_, axis) => ` ${OWN_NAME}${axis} `);
  const sides = pattern.split("->").map((side) => side.replace("...", dotted.join("")));
  if (sides.length !== 2 || !sides.every((side) => SIDE.test(side))) {
    throw new NotUnderstood("This einops pattern is not understood.");
  }
  return sides.map(axesIn);
}

/** Adds to `lengths` those that the shape settles: at most one for each axis. */
function settleLengths(lengths: Map<string, number>, left: string[][], shape: readonly number[]): void {
  for (const [axis, names] of left.entries()) {
    const length = shape[axis] ?? 0;
    const [open, another] = names.filter((name) => !lengths.has(name));
    const known = elementCount(names.map((name) => lengths.get(name) ?? 1));
    if (another) throw misfit(shape, `it needs the length of \`${open}\` or \`${another}\``);
    if (open ? length % known !== 0 : length !== known) {
      const wanted = `${open ? "a multiple of " : ""}${known}`;
      const asked = open ? { size: known } : { target: names.map((name) => lengths.get(name) ?? 1) };
      throw misfit(shape, `axis ${axis} has length ${formatCount(length)}, not ${wanted}`, {
        axis,
        length,
        ...asked,
      });
    }
    if (open) lengths.set(open, length / known);
  }
}

/** What to call an axis of the result, unless a number or a name of ours is among its factors. */
function axisName(names: string[]): string | undefined {
  const isNamed = names.length > 0 && !names.some((name) => name.startsWith(OWN_NAME) || /^\d/.test(name));
  return isNamed ? names.join("·") : undefined;
}

/** einops' rearrange, or its repeat when `repeats`. It also names each axis of the result. */
export function rearrange(
  input: Tensor,
  pattern: string,
  given: ReadonlyMap<string, number>,
  repeats: boolean,
): MappedTensor & { names: (string | undefined)[] } {
  const [left = [], right = []] = sidesOf(pattern, input.shape);
  const [before, after] = [left.flat(), right.flat()];
  if (left.length !== input.shape.length) throw misfit(input.shape, `it describes ${left.length} axes`);

  const lengths = new Map(given);
  for (const name of repeats ? after : []) if (Number(name)) lengths.set(name, Number(name));
  const stray = [...before, ...after, ...given.keys()].find(
    (name) => !after.includes(name) || !(before.includes(name) || (repeats && lengths.has(name))),
  );
  if (stray) throw misfit(input.shape, `\`${stray}\` must be on both sides`);
  if (new Set(after).size < after.length || new Set(before).size < before.length) {
    throw new NotUnderstood("This einops pattern names an axis twice.");
  }
  settleLengths(lengths, left, input.shape);

  const lengthOf = (name: string): number => lengths.get(name) ?? 1;
  const viewAxes = after.map((name) => ({
    length: lengthOf(name),
    from: before.includes(name) ? before.indexOf(name) : undefined,
  }));
  const shape = right.map((names) => elementCount(names.map(lengthOf)));
  const factorNames = before.map((name) => (name.startsWith(OWN_NAME) ? undefined : name));
  const step = chain(
    reshape(input, before.map(lengthOf), factorNames),
    (apart) => viewOf(apart, viewAxes),
    (ordered) => (sameShape(ordered.shape, shape) ? unmoved(ordered) : reshape(ordered, shape)),
  );
  return { ...step, names: right.map(axisName) };
}
