import { elementCount, unravel } from "../tensor/shape";
import type { PartsMakeup } from "./makeup";
import { factorsOf, hasParts, type Makeup, type TensorMakeup, totalLength } from "./makeup";

/** How much of each part something holds, by the part's name and in the order of the parts. Some may be 0. */
export type PartCounts = Map<string, number>;

/** Evenly spaced positions of a makeup, on any number of levels. */
interface Lattice {
  makeup: Makeup;
  start: number;
  levels: { count: number; stride: number }[];
}

/** Positions that lie in more unbroken stretches than this are not counted. */
const MOST_STRETCHES = 4096;

function add(total: PartCounts, counts: PartCounts, times = 1): PartCounts {
  for (const [name, count] of counts) total.set(name, (total.get(name) ?? 0) + count * times);
  return total;
}

export function partLabel(name: string | undefined, place: number): string {
  return name ?? `part ${place}`;
}

function hasNamedParts(makeup: Makeup): boolean {
  if (makeup.kind === "excerpt") return hasNamedParts(makeup.of);
  if (makeup.kind === "factors") return makeup.factors.some(hasNamedParts);
  return makeup.kind === "parts" && makeup.parts.some((part) => part.name || hasNamedParts(part.makeup));
}

/** How many positions from `start` up to `stop` each part has. Of nested parts, the innermost named ones count. */
export function partsIn(makeup: Makeup, start = 0, stop = makeup.length): PartCounts {
  switch (makeup.kind) {
    case "plain":
      return new Map();
    case "parts":
      return partsInJoin(makeup, start, stop);
    case "factors":
      return partsInProduct(factorsOf(makeup), start, stop);
    case "excerpt": {
      const levels = [{ count: stop - start, stride: makeup.step }];
      return partsOnLattice({ makeup: makeup.of, start: makeup.start + start * makeup.step, levels });
    }
  }
}

function partsInJoin({ parts }: PartsMakeup, start: number, stop: number): PartCounts {
  const counts: PartCounts = new Map();
  let offset = 0;
  for (const [place, { name, makeup }] of parts.entries()) {
    const within = (position: number): number => Math.min(Math.max(position - offset, 0), makeup.length);
    const nested = partsIn(makeup, within(start), within(stop));
    const countsNested = nested.size > 0 && (!name || hasNamedParts(makeup));
    add(counts, countsNested ? nested : new Map([[partLabel(name, place), within(stop) - within(start)]]));
    offset += makeup.length;
  }
  return counts;
}

/** What lies before `stop`, less what lies before `start`. Only the outermost factor with parts counts. */
function partsInProduct(factors: Makeup[], start: number, stop: number): PartCounts {
  const counts: PartCounts = new Map();
  const place = factors.findIndex(hasParts);
  const parted = factors[place];
  if (!parted) return counts;
  const inner = totalLength(factors.slice(place + 1));
  const addUpTo = (end: number, sign: number): void => {
    const rounds = Math.floor(end / (inner * parted.length));
    const item = Math.floor(end / inner) % parted.length;
    add(counts, partsIn(parted), sign * rounds * inner);
    add(counts, partsIn(parted, 0, item), sign * inner);
    add(counts, partsIn(parted, item, item + 1), sign * (end % inner));
  };
  addUpTo(stop, 1);
  addUpTo(start, -1);
  return counts;
}

function partsOnLattice({ makeup, start, levels }: Lattice): PartCounts {
  const counts: PartCounts = new Map();
  if (!hasParts(makeup)) return counts;
  let width = 1;
  const spaced: Lattice["levels"] = [];
  for (const level of levels.toSorted((one, other) => one.stride - other.stride)) {
    if (level.stride === width) width *= level.count;
    else spaced.push(level);
  }
  const shape = spaced.map(({ count }) => count);
  const stretches = elementCount(shape);
  if (stretches > MOST_STRETCHES) return counts;
  for (let stretch = 0; stretch < stretches; stretch++) {
    const from = unravel(stretch, shape).reduce(
      (at, item, level) => at + item * (spaced[level]?.stride ?? 0),
      start,
    );
    add(counts, partsIn(makeup, from, from + width));
  }
  return counts;
}

function scaled({ start, levels }: Lattice, by: number): Omit<Lattice, "makeup"> {
  return { start: start * by, levels: levels.map(({ count, stride }) => ({ count, stride: stride * by })) };
}

/** Restates a tensor's factors as positions of what they were sliced or divided from, as far back as that goes. */
function latticesOf({ axes, fixed }: TensorMakeup): Lattice[] {
  const waiting = [...axes, ...fixed]
    .flatMap(factorsOf)
    .map((makeup): Lattice => ({ makeup, start: 0, levels: [{ count: makeup.length, stride: 1 }] }));
  const settled: Lattice[] = [];
  for (let lattice = waiting.shift(); lattice; lattice = waiting.shift()) {
    const { makeup } = lattice;
    if (makeup.kind === "excerpt") {
      const { start, levels } = scaled(lattice, makeup.step);
      waiting.unshift({ makeup: makeup.of, start: makeup.start + start, levels });
      continue;
    }
    const from = makeup.kind === "plain" ? makeup.from : undefined;
    const otherHalf = settled.find(({ makeup: other }) => {
      const otherFrom = other.kind === "plain" ? other.from : undefined;
      return from && otherFrom?.division === from.division && otherFrom.side !== from.side;
    });
    if (!from || !otherHalf) {
      settled.push(lattice);
      continue;
    }
    settled.splice(settled.indexOf(otherHalf), 1);
    const [outer, inner] = from.side === "outer" ? [lattice, otherHalf] : [otherHalf, lattice];
    const { start, levels } = scaled(outer, from.division.innerLength);
    waiting.unshift({
      makeup: from.division.whole,
      start: start + inner.start,
      levels: [...levels, ...inner.levels],
    });
  }
  return settled;
}

/**
 * For each join that a tensor goes back to, how many positions of the joined axis it holds of each part. It also
 * counts parts that a reshape has spread over several axes.
 */
export function partsHeld(makeup: TensorMakeup): PartCounts[] {
  return latticesOf(makeup)
    .map(partsOnLattice)
    .filter(({ size }) => size > 0);
}

/** The names of the parts of which something is held. */
export function presentParts(counts: PartCounts): string[] {
  return [...counts].flatMap(([name, count]) => (count > 0 ? [name] : []));
}
