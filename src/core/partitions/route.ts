import { copiesThrough, type IndexMap } from "../index-map";
import { ravel, unravel } from "../tensor/shape";
import type { Tensor } from "../tensor/tensor";

/** A tensor with the tensors that it was made from. */
export interface Traceable {
  tensor: Tensor;
  inputs: readonly { node: Traceable; map: IndexMap }[];
}

/** The places that an element of one tensor has in another: none when it is dropped, several when it is repeated. */
export type Route = (index: readonly number[]) => (readonly number[])[];

/** One step of a route, forwards or backwards through an index map. */
interface Hop {
  from: Traceable;
  to: Traceable;
  follow: Route;
}

/** A route gives at most this many places, since a broadcast can repeat an element a billion times. */
const MOST_COPIES = 64;

/** A later tensor up to this size is followed backwards once, which finds every copy of every element. */
const MOST_INVERTED = 4096;

function firstCopies(copies: Iterable<number[]>): number[][] {
  const kept: number[][] = [];
  for (const copy of copies) if (kept.push(copy) === MOST_COPIES) break;
  return kept;
}

function listOf(index: number[] | undefined): number[][] {
  return index ? [index] : [];
}

/** A tensor and all that it is made from, each after its own inputs. A loop can make this too deep to recurse. */
function lineageOf(last: Traceable): Set<Traceable> {
  const ordered = new Set<Traceable>();
  const opened = new Set<Traceable>();
  const waiting = [last];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (opened.has(node)) {
      ordered.add(node);
      continue;
    }
    opened.add(node);
    waiting.push(node);
    for (const input of node.inputs) if (!opened.has(input.node)) waiting.push(input.node);
  }
  return ordered;
}

/** Back from `start` to what both are made from, then forwards to `end`. */
function hopsBetween(start: Traceable, end: Traceable): Hop[] {
  const leadingToEnd = lineageOf(end);
  const behind = leadingToEnd.has(start) ? new Set([start]) : lineageOf(start);
  const backwards = [...behind]
    .reverse()
    .flatMap((from) =>
      from.inputs
        .filter(({ node }) => behind.has(node))
        .map(({ node, map }): Hop => ({ from, to: node, follow: (index) => listOf(map.back(index)) })),
    );
  const reached = new Set(behind);
  const forwards: Hop[] = [];
  for (const to of leadingToEnd) {
    for (const { node, map } of behind.has(to) ? [] : to.inputs) {
      if (!reached.has(node)) continue;
      reached.add(to);
      forwards.push({ from: node, to, follow: (index) => firstCopies(copiesThrough(map, index)) });
    }
  }
  return leadingTo(end, [...backwards, ...forwards]);
}

/** The hops from which `end` can be reached, in their order. */
function leadingTo(end: Traceable, hops: Hop[]): Hop[] {
  const needed = new Set([end]);
  const kept: Hop[] = [];
  for (const hop of hops.toReversed()) {
    if (!needed.has(hop.to)) continue;
    needed.add(hop.from);
    kept.push(hop);
  }
  return kept.reverse();
}

function distinct(places: (readonly number[])[]): (readonly number[])[] {
  if (places.length < 2) return places;
  return [...new Map(places.map((index) => [index.join(), index])).values()].slice(0, MOST_COPIES);
}

function followHops(start: Traceable, end: Traceable): Route {
  const hops = hopsBetween(start, end);
  const nodes = new Set([start, end, ...hops.map(({ to }) => to)]);
  const numbers = new Map([...nodes].map((node, number) => [node, number]));
  const numberOf = (node: Traceable): number => numbers.get(node) ?? 0;
  const numbered = hops.map(({ from, to, follow }) => ({ from: numberOf(from), to: numberOf(to), follow }));
  const last = numberOf(end);
  return (index) => {
    const places: (readonly number[])[][] = [[index]];
    for (const { from, to, follow } of numbered) {
      const leaving = places[from];
      if (!leaving?.[0]) continue;
      const isAlone = leaving.length === 1 && !places[to];
      places[to] = isAlone
        ? follow(leaving[0])
        : distinct([...(places[to] ?? []), ...leaving.flatMap(follow)]);
    }
    return places[last] ?? [];
  };
}

/** The route to a small later tensor, from a table of where each of its elements came from. */
function invertedRoute(start: Traceable, end: Traceable): Route {
  const copies = new Map<number, number[][]>();
  const back = routeBetween(end, start);
  for (let place = 0, { size, shape } = end.tensor; place < size; place++) {
    const index = unravel(place, shape);
    for (const source of back(index)) {
      const key = ravel(source, start.tensor.shape);
      const found = copies.get(key) ?? [];
      found.push(index);
      copies.set(key, found);
    }
  }
  return (index) => copies.get(ravel(index, start.tensor.shape)) ?? [];
}

/** A picture asks for one route many times: for its colours, its readings and its motion. */
const knownRoutes = new WeakMap<Traceable, WeakMap<Traceable, Route>>();

/**
 * Follows elements from one tensor to another: an earlier one, a later one, or one made from the same source.
 * It goes along every path, as from `x` to `cat([x[:, 1::2], x[:, ::2]])`.
 */
export function routeBetween(start: Traceable, end: Traceable): Route {
  const known = knownRoutes.get(start) ?? new WeakMap<Traceable, Route>();
  knownRoutes.set(start, known);
  let route = known.get(end);
  if (!route) {
    const isSmallAndLater = start !== end && end.tensor.size <= MOST_INVERTED && lineageOf(end).has(start);
    route = isSmallAndLater ? invertedRoute(start, end) : followHops(start, end);
    known.set(end, route);
  }
  return route;
}
