import { sum } from "../lists";
import type { Span } from "../span";
import { elementCount } from "../tensor/shape";

/** A length and what the snippet calls it. */
export interface NamedLength {
  length: number;
  name?: string;
  /** The literal behind the length, by which two names for it are known to be one. */
  literal?: Span;
}

interface MakeupBase extends NamedLength {
  /** What it was before it was first renamed. */
  original?: Makeup;
}

/** A makeup that a reshape cut in two, as `C` into `heads` and `d`. */
export interface Division {
  whole: Makeup;
  innerLength: number;
}

/** Positions with no known structure. */
export interface PlainMakeup extends MakeupBase {
  kind: "plain";
  /** The lengths that it is a product of, as in `3 * heads * d`. They have no order. */
  terms?: NamedLength[];
  from?: { division: Division; side: "outer" | "inner" };
}

/** Each item of a factor holds all the factors after it: `heads × 3 × d`. */
export interface FactorsMakeup extends MakeupBase {
  kind: "factors";
  factors: Makeup[];
}

export interface Part {
  /** The variable that was joined, if there was one. */
  name?: string;
  /** Of length 0 once a slice has left this part out. */
  makeup: Makeup;
  /** Its length before any slice. */
  fullLength: number;
}

/** Parts end to end: `q + k + v`. */
export interface PartsMakeup extends MakeupBase {
  kind: "parts";
  parts: Part[];
}

/** Some positions of another makeup, such as heads 8 to 15. */
export interface ExcerptMakeup extends MakeupBase {
  kind: "excerpt";
  of: Makeup;
  start: number;
  step: number;
}

/** What an axis is made of. Its size does not depend on the length of the axis. */
export type Makeup = PlainMakeup | FactorsMakeup | PartsMakeup | ExcerptMakeup;

export interface TensorMakeup {
  axes: Makeup[];
  /** What is left of axes that were indexed away, each of length 1. It says which part `qkv[1]` is. */
  fixed: Makeup[];
}

export function plainMakeup(length: number, name?: string): PlainMakeup {
  return { kind: "plain", length, name };
}

export function totalLength(makeups: readonly Makeup[]): number {
  return elementCount(makeups.map(({ length }) => length));
}

export function productOf(factors: Makeup[]): Makeup {
  if (factors.length > 1) return { kind: "factors", length: totalLength(factors), factors };
  return factors[0] ?? plainMakeup(1);
}

export function partsMakeup(parts: Part[]): PartsMakeup {
  return { kind: "parts", length: sum(parts.map(({ makeup }) => makeup.length)), parts };
}

export function wholePart(name: string | undefined, makeup: Makeup): Part {
  return { name, makeup, fullLength: makeup.length };
}

/** The factors, outermost first, with nested products opened. Anything else is its own only factor. */
export function factorsOf(makeup: Makeup): Makeup[] {
  return makeup.kind === "factors" ? makeup.factors.flatMap(factorsOf) : [makeup];
}

export function hasParts(makeup: Makeup): boolean {
  if (makeup.kind === "excerpt") return hasParts(makeup.of);
  return makeup.kind === "parts" || (makeup.kind === "factors" && makeup.factors.some(hasParts));
}

/** Whether it has parts or several factors, and so more to show than a length. */
export function hasStructure(makeup: Makeup): boolean {
  return makeup.kind === "excerpt" ? hasStructure(makeup.of) : makeup.kind !== "plain";
}

/** The name of a factor, also when only some of its items are left. */
export function factorName(makeup: Makeup): string | undefined {
  return makeup.name ?? (makeup.kind === "excerpt" ? factorName(makeup.of) : undefined);
}

export function renamed(makeup: Makeup, name: string | undefined, literal?: Span): Makeup {
  if (!name || name === makeup.name) return makeup;
  return { ...makeup, name, literal: literal ?? makeup.literal, original: makeup.original ?? makeup };
}

/** As a shape shows it: `heads×3×d`, `q+k+v`, or a plain name or length. */
export function formatMakeup(makeup: Makeup): string {
  if (makeup.kind === "parts") {
    const present = makeup.parts.filter((part) => part.makeup.length > 0);
    return present.map((part) => part.name ?? formatMakeup(part.makeup)).join("+");
  }
  if (makeup.kind !== "factors") return makeup.name ?? String(makeup.length);
  const factors = factorsOf(makeup).map((factor) =>
    factor.kind === "parts" ? `(${formatMakeup(factor)})` : formatMakeup(factor),
  );
  return factors.join("×");
}

/** Whether two makeups put the same names at the same positions. */
export function areAlike(one: Makeup, other: Makeup): boolean {
  if (one === other) return true;
  if (one.length !== other.length) return false;
  if (one.kind === "plain" && other.kind === "plain") return one.name === other.name;
  if (one.kind === "factors" && other.kind === "factors")
    return allAlike(one.factors, other.factors, areAlike);
  if (one.kind === "parts" && other.kind === "parts") {
    return allAlike(one.parts, other.parts, (a, b) => a.name === b.name && areAlike(a.makeup, b.makeup));
  }
  if (one.kind !== "excerpt" || other.kind !== "excerpt") return false;
  return one.start === other.start && one.step === other.step && areAlike(one.of, other.of);
}

function allAlike<Item>(ones: Item[], others: Item[], alike: (one: Item, other: Item) => boolean): boolean {
  return ones.length === others.length && ones.every((one, place) => alike(one, others[place] as Item));
}

/** What holds for an axis that several tensors share, as when they are joined along another. */
export function sharedMakeup(makeups: Makeup[]): Makeup {
  const [first = plainMakeup(1)] = makeups;
  if (makeups.every((makeup) => areAlike(makeup, first))) return first;
  const names = new Set(makeups.flatMap(({ name }) => name ?? []));
  return plainMakeup(first.length, names.size === 1 ? [...names][0] : undefined);
}
