import { NotUnderstood } from "../refusal";
import { elementCount, sameShape } from "../tensor/shape";
import type { Tensor } from "../tensor/tensor";
import { formatCount, formatShape } from "../words";
import { chain, type MappedTensor, unmoved } from "./mapped-tensor";
import { ArgumentMismatch } from "./mismatch";
import { reshape } from "./reshape";
import { viewOf } from "./views";

const NAME = /[\p{L}\d_]+/gu;
const SIDE = /^(?:[\p{L}\d_ ]|\([\p{L}\d_ ]*\))*$/u;

/** One side of a pattern: for each axis of the tensor, the names that it is made of. */
function groupsOf(side: string): string[][] {
  return (side.match(/\([^)]*\)|[\p{L}\d_]+/gu) ?? []).map(namesIn);
}

export function namesIn(text: string): string[] {
  return (text.match(NAME) ?? []).filter((name) => name !== "1");
}

/** einops' rearrange, or its repeat when `repeats`. It also names each axis of the result. */
export function rearrange(
  input: Tensor,
  pattern: string,
  given: ReadonlyMap<string, number>,
  repeats: boolean,
): MappedTensor & { names: (string | undefined)[] } {
  const refuse = (problem: string): never => {
    throw new ArgumentMismatch(
      "pattern",
      `The pattern does not fit ${formatShape(input.shape)}: ${problem}.`,
    );
  };
  const written = groupsOf(pattern.split("->")[0]?.replace("...", " ") ?? "").length;
  // No einops name starts with an underscore, so these cannot clash.
  const unnamed = input.shape.slice(written).map((_, axis) => ` _${axis} `);
  const sides = pattern.split("->").map((side) => side.replace("...", unnamed.join("")));
  if (sides.length !== 2 || !sides.every((side) => SIDE.test(side))) {
    throw new NotUnderstood("This einops pattern is not understood.");
  }
  const [left = [], right = []] = sides.map(groupsOf);
  const [before, after] = [left.flat(), right.flat()];
  if (left.length !== input.shape.length) refuse(`it describes ${left.length} axes`);
  const lengths = new Map(given);
  for (const name of repeats ? after : []) if (Number(name)) lengths.set(name, Number(name));
  const stray = [...before, ...after, ...given.keys()].find(
    (name) => !after.includes(name) || !(before.includes(name) || (repeats && lengths.has(name))),
  );
  if (stray) refuse(`\`${stray}\` must be on both sides`);
  if (new Set(after).size < after.length || new Set(before).size < before.length) {
    throw new NotUnderstood("This einops pattern names an axis twice.");
  }
  const lengthOf = (names: string[]): number => elementCount(names.map((name) => lengths.get(name) ?? 1));
  left.forEach((group, axis) => {
    const length = input.shape[axis] ?? 0;
    const [open, another] = group.filter((name) => !lengths.has(name));
    const known = lengthOf(group);
    if (another) refuse(`it needs the length of \`${open}\` or \`${another}\``);
    if (open ? length % known !== 0 : length !== known) {
      refuse(`axis ${axis} has length ${formatCount(length)}, not ${open ? "a multiple of " : ""}${known}`);
    }
    if (open) lengths.set(open, length / known);
  });
  const viewAxes = after.map((name) => ({
    length: lengthOf([name]),
    from: before.includes(name) ? before.indexOf(name) : undefined,
  }));
  const shape = right.map(lengthOf);
  const step = chain(
    reshape(
      input,
      before.map((name) => lengthOf([name])),
      before.map((name) => (name.startsWith("_") ? undefined : name)),
    ),
    (apart) => viewOf(apart, viewAxes),
    (ordered) => (sameShape(ordered.shape, shape) ? unmoved(ordered) : reshape(ordered, shape)),
  );
  const names = right.map(
    (group) => (group.some((name) => /^[_\d]/.test(name)) ? "" : group.join("·")) || undefined,
  );
  return { ...step, names };
}
