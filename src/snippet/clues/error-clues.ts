import { elementCount } from "../../core/tensor/shape";
import type { Clues, PartialShape } from "../../frameworks/known-error";

const WILDCARD = -1;

function readShape(text: string): PartialShape {
  return (text.match(/\d+|\?|None/g) ?? []).map((length) => (/\d/.test(length) ? Number(length) : null));
}

/** NumPy 2 prints its own integers as `np.int64(3)`, and some frameworks spell a -1 as a word. */
function readList(text: string): number[] {
  const entries = text.match(/(?<![a-z\d])-?\d+|newaxis|\?/g) ?? [];
  return entries.map((entry) => (/\d/.test(entry) ? Number(entry) : WILDCARD));
}

function readShapes(text: string): PartialShape[] {
  return (text.match(/(?<!\w)[([][^()[\]]*[)\]]/g) ?? []).map(readShape);
}

function readLengths(text: string): Clues["lengths"] {
  return [...text.matchAll(/'(\w+)': (?:[\w.]+\()?(\d+)/g)].map(([, name = "", length]) => [
    name,
    Number(length),
  ]);
}

const READERS: Record<string, ((text: string) => unknown) | undefined> = {
  shape: readShape,
  shapes: readShapes,
  sizes: readList,
  target: readList,
  lengths: readLengths,
  pattern: String,
  name: String,
} satisfies { [Name in keyof Clues]: (text: string) => Clues[Name] };

/** The clues in the named groups of a wording. Those with no reader of their own are integers. */
export function cluesIn(groups: Record<string, string | undefined> = {}): Clues {
  return Object.fromEntries(
    Object.entries(groups).flatMap(([name, text]) =>
      text === undefined ? [] : [[name, (READERS[name] ?? Number)(text)]],
    ),
  );
}

function isWhole(shape: PartialShape | undefined): shape is number[] {
  return shape?.every((length) => length !== null) ?? false;
}

/** The axes on which two shapes are known to differ. */
export function differingAxes(one: PartialShape, other: PartialShape): number[] {
  return [...one.keys()].filter(
    (axis) => one[axis] !== other[axis] && one[axis] !== null && other[axis] !== null,
  );
}

function fromShape({ shape, axis }: Clues): Clues {
  if (!shape) return {};
  return {
    rank: shape.length,
    elements: isWhole(shape) ? elementCount(shape) : undefined,
    length: (axis === undefined ? undefined : shape.at(axis)) ?? undefined,
  };
}

function fromShapes({ shapes = [] }: Clues): Clues {
  const [first = []] = shapes;
  const entry = shapes.findIndex((shape) => differingAxes(first, shape).length > 0);
  const other = shapes[entry];
  if (other?.length !== first.length) return {};
  const [axis, another] = differingAxes(first, other);
  if (axis === undefined || another !== undefined) return {};
  const listed = shapes.length > 2 ? { entry, count: shapes.length } : {};
  return { axis, first: first[axis] ?? undefined, other: other[axis] ?? undefined, ...listed };
}

/** The clues, with what follows from them: a shape and an axis give a length, and sizes give a total. */
export function withConsequences(clues: Clues): Clues {
  const total = clues.sizes?.reduce((sum, size) => sum + Math.max(size, 0), 0);
  const stated = Object.entries(clues).filter(([, value]) => value !== undefined);
  return { total, ...fromShape(clues), ...fromShapes(clues), ...Object.fromEntries(stated) };
}
