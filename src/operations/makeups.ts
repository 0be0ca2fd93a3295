import { afterMove } from "../core/axes/axis-moves";
import {
  areAlike,
  formatMakeup,
  hasStructure,
  type Makeup,
  type NamedLength,
  partsMakeup,
  plainMakeup,
  renamed,
  sharedMakeup,
  type TensorMakeup,
  wholePart,
} from "../core/axes/makeup";
import type { AxisMove } from "../core/index-map";
import { sameShape } from "../core/tensor/shape";
import type { NodeAxis, TensorNode } from "./tensor-node";
import type { OperationValue, Origin } from "./value";

/** A makeup with more entries than this, as a loop of joins builds, is forgotten. */
const MOST_ENTRIES = 400;
const MOST_TERMS = 8;
/** How many of the axes that were indexed away are remembered. */
const MOST_FIXED = 8;
const LONGEST_NAME = 24;

const knownMakeups = new WeakMap<TensorNode, TensorMakeup>();

/**
 * What each axis of a tensor is made of. Ask only once the snippet has run: a later line such as `B, T, C = x.shape`
 * still names the axes of an earlier tensor.
 */
export function makeupOf(last: TensorNode): TensorMakeup {
  // A loop can make a lineage too deep to recurse.
  const waiting = [last];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (knownMakeups.has(node)) continue;
    const missing = node.inputs.filter((input) => !knownMakeups.has(input.node));
    if (missing.length === 0) knownMakeups.set(node, withOwnNames(node, inherited(node)));
    else waiting.push(node);
    for (const input of missing) waiting.push(input.node);
  }
  return knownMakeups.get(last) as TensorMakeup;
}

/** A tensor's axes, where one that has no name goes by its named factors or parts: `heads×d`. */
export function axesWithMakeups(node: TensorNode): NodeAxis[] {
  return node.axes.map((axis, place) => {
    const makeup = makeupOf(node).axes[place];
    const name = makeup && !axis.name && hasStructure(makeup) ? formatMakeup(makeup) : "";
    return /\p{L}/u.test(name) && name.length <= LONGEST_NAME ? { ...axis, name } : axis;
  });
}

/** The tensor that this one only moves or selects the elements of. */
export function movedFrom({ inputs, followsWrite }: TensorNode): TensorNode | undefined {
  const [only, another] = inputs;
  return only?.map.moves && !another && !followsWrite ? only.node : undefined;
}

/** The makeup that follows from a step's moves, if it is a series of them. */
function afterMoves(node: TensorNode): TensorMakeup | undefined {
  const [first, second] = node.inputs;
  if (!first?.map.moves) return undefined;
  if (node.inputs.every(({ map }) => map.moves?.some(({ kind }) => kind === "join"))) return joined(node);
  return second ? undefined : first.map.moves.reduce(afterMove, makeupOf(first.node));
}

function inherited(node: TensorNode): TensorMakeup {
  const {
    inputs,
    followsWrite,
    tensor: { shape },
  } = node;
  if (followsWrite) return { axes: shape.map((length) => plainMakeup(length)), fixed: [] };
  const moved = afterMoves(node);
  if (
    moved &&
    sameShape(
      moved.axes.map(({ length }) => length),
      shape,
    )
  )
    return moved;
  const axes = shape.map((length, axis) => {
    const kept = inputs.flatMap((input) => makeupOf(input.node).axes[input.map.axes[axis] ?? -1] ?? []);
    return keptMakeup(kept.filter((makeup) => makeup.length === length)) ?? plainMakeup(length);
  });
  return { axes, fixed: [] };
}

/** In `x + bias`, an operand that says nothing of an axis does not contradict one that does. */
function keptMakeup(makeups: Makeup[]): Makeup | undefined {
  const [structured, ...others] = makeups.filter(hasStructure);
  if (structured) return others.every((other) => areAlike(other, structured)) ? structured : undefined;
  return makeups.find(({ name }) => name) ?? makeups[0];
}

function joined({ inputs }: TensorNode): TensorMakeup | undefined {
  let afterJoin: AxisMove[] = [];
  let joinedAxis = 0;
  if (inputs.length > MOST_ENTRIES) return undefined;
  const parts = inputs.map(({ node, map: { moves = [] } }) => {
    const place = moves.findIndex(({ kind }) => kind === "join");
    const join = moves[place];
    if (join?.kind === "join") joinedAxis = join.axis;
    afterJoin = moves.slice(place + 1);
    return { name: partName(node), axes: moves.slice(0, place).reduce(afterMove, makeupOf(node)).axes };
  });
  const axes = parts[0]?.axes.map((first, axis) => {
    if (axis !== joinedAxis || parts.length === 1)
      return sharedMakeup(parts.map((part) => part.axes[axis] ?? first));
    return partsMakeup(parts.map((part) => wholePart(part.name, part.axes[axis] ?? first)));
  });
  return axes && afterJoin.reduce(afterMove, { axes, fixed: [] });
}

/** A part goes by its variable, also when it is joined as `gate.chunk(2)[0]` or `wq.view(heads, -1)`. */
function partName(part: TensorNode): string | undefined {
  let node: TensorNode | undefined = part;
  let readAs: string | undefined;
  for (; node && !node.name; node = movedFrom(node)) readAs = node.readAs ?? readAs;
  return node?.name ?? readAs;
}

function withOwnNames(node: TensorNode, { axes, fixed }: TensorMakeup): TensorMakeup {
  return {
    axes: node.axes.map((axis, place) => {
      const makeup = axis.madeOf ?? axes[place];
      return named(makeup && entriesIn(makeup) <= MOST_ENTRIES ? makeup : plainMakeup(axis.length), axis);
    }),
    fixed: fixed.slice(-MOST_FIXED),
  };
}

function named(makeup: Makeup, { length, name, origin }: NodeAxis): Makeup {
  const result = renamed(makeup, name, origin?.literal);
  if (result.kind !== "plain" || result.terms || !origin) return result;
  const original = result.original ?? makeup;
  const terms = origin.arithmetic ? termsOf(length, origin.arithmetic) : [];
  if (terms.length > 1) return { ...result, terms, original };
  return origin.literal && !result.literal ? { ...result, literal: origin.literal, original } : result;
}

/** The lengths whose product is written, as in `3 * heads * d`. Of `3 * heads * d // ranks` that leaves `d` and the rest. */
function termsOf(
  length: number,
  { operator, left, right }: NonNullable<Origin["arithmetic"]>,
): NamedLength[] {
  const terms: NamedLength[] = [];
  const waiting: OperationValue[] = operator === "*" ? [right, left] : [left];
  for (let value = waiting.pop(); value?.kind === "int"; value = waiting.pop()) {
    const { arithmetic, name, literal } = value.origin ?? {};
    if (terms.length + waiting.length > MOST_TERMS) return [];
    if (arithmetic?.operator === "*") waiting.push(arithmetic.right, arithmetic.left);
    else terms.push({ length: value.value, name, literal });
  }
  if (operator === "*") return terms;
  const last = terms.at(-1);
  return last && terms.length > 1 && length % last.length === 0
    ? [{ length: length / last.length }, last]
    : [];
}

const entryCounts = new WeakMap<Makeup, number>();

function entriesIn(makeup: Makeup): number {
  let count = entryCounts.get(makeup);
  if (count === undefined) {
    count = childrenOf(makeup).reduce((total, child) => total + entriesIn(child), 1);
    entryCounts.set(makeup, count);
  }
  return count;
}

function childrenOf(makeup: Makeup): Makeup[] {
  if (makeup.kind === "plain") return makeup.from ? [makeup.from.division.whole] : [];
  if (makeup.kind === "excerpt") return [makeup.of];
  return makeup.kind === "factors" ? makeup.factors : makeup.parts.map((part) => part.makeup);
}
