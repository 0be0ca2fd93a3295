import { type Bounds, widthOf } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import { cutsFromBounds } from "../../core/rules/make-cuts";
import type { Span } from "../../core/span";
import { Pieces } from "../../core/tensor/pieces";
import type { TensorNode } from "../../operations/tensor-node";
import { siteWithoutCall } from "../site-without-call";
import type { Interpreter } from "../state/interpreter";
import type { SplitSite } from "../trace";
import { sliceIsView } from "./hand-made-splits";

/** One position of an axis, as `x[0]` takes it, or a range of them. */
interface TakenPart {
  node: TensorNode;
  axis: number;
  bounds: Bounds;
  removesAxis: boolean;
}

function partTaken(node: TensorNode): TakenPart | undefined {
  const [input, another] = node.inputs;
  if (!input || another) return undefined;
  if (node.slice) return node.slice.bounds.step ? undefined : { node, ...node.slice, removesAxis: false };
  const { shape } = input.node.tensor;
  const kept = input.map.axes;
  const axis = shape.findIndex((_, place) => kept[place] !== place);
  const dropsOneAxis =
    kept.join() === [...shape.keys()].toSpliced(axis, 1).join() && kept.length === shape.length - 1;
  const start =
    node.moves && !node.piece && dropsOneAxis ? input.map.back(kept.map(() => 0))?.[axis] : undefined;
  return start === undefined
    ? undefined
    : { node, axis, bounds: { start, stop: start + 1 }, removesAxis: true };
}

/** The parts in order, if together they cover their axis once and some are single positions. */
function coveringParts(input: TensorNode, taken: TakenPart[]): TakenPart[] | undefined {
  const byRange = new Map(
    taken.toReversed().map((part) => [`${part.bounds.start}:${part.bounds.stop}`, part]),
  );
  const parts = [...byRange.values()].sort((one, other) => one.bounds.start - other.bounds.start);
  const last = parts.at(-1);
  const adjoin = parts.every(({ bounds }, place) => bounds.start === (parts[place - 1]?.bounds.stop ?? 0));
  const covers = adjoin && last !== undefined && last.bounds.stop === input.tensor.shape[last.axis];
  // `h, w = sizes` reads two numbers, and cuts nothing.
  const areNumbers = parts.every(({ node }) => node.tensor.shape.length === 0);
  return covers && parts.length > 1 && !areNumbers && parts.some(({ removesAxis }) => removesAxis)
    ? parts
    : undefined;
}

function siteOf(interpreter: Interpreter, input: TensorNode, parts: TakenPart[]): SplitSite {
  const { axis = 0, node: first } = parts[0] ?? {};
  const span = first?.span ?? { from: 0, to: 0 };
  const cuts = cutsFromBounds(
    input.tensor.shape[axis] ?? 0,
    parts.map(({ bounds }) => bounds),
  );
  const view = sliceIsView(interpreter, input);
  const style = parts.every(({ removesAxis }) => removesAxis)
    ? { view, removesAxis: true }
    : { view, unflattened: parts.map(({ bounds, removesAxis }) => (removesAxis ? [] : [widthOf(bounds)])) };
  return siteWithoutCall(input, new Pieces(input.tensor, axis, cuts, style), span, {
    inputSpan: mentionOf(interpreter.snippet.source, input, span),
    pieceNames: new Map(parts.flatMap(({ node: { name } }, index) => (name ? [[index, name] as const] : []))),
    statementFrom: interpreter.trace.lineStart(span),
    assumedPaths: interpreter.paths.restsOn(),
  });
}

/** Where a tensor is named in or after the expression that indexes it, or else where it is made. */
function mentionOf(source: string, { name, span }: TensorNode, use: Span): Span {
  const from = name ? source.indexOf(name, use.from) : -1;
  return name && from >= 0 ? { from, to: from + name.length } : (span ?? use);
}

/**
 * The cuts that single positions make: `qkv[0], qkv[1], qkv[2]`, `x[:-2], x[-2], x[-1]` or an unpacked tensor.
 * They join `sites` only where that renumbers no split. The others are returned.
 */
export function gatherIndexedCuts(interpreter: Interpreter, sites: SplitSite[]): SplitSite[] {
  const taken = new Map<TensorNode, TakenPart[]>();
  for (const node of interpreter.trace.nodes) {
    const [part, parent] = [partTaken(node), node.inputs[0]?.node];
    if (!part || !parent) continue;
    const siblings = taken.get(parent) ?? [];
    siblings.push(part);
    taken.set(parent, siblings);
  }
  const isFree = sites.length === 0 && !interpreter.snippet.hasSplitCall;
  const others: SplitSite[] = [];
  for (const [input, all] of taken) {
    for (const axis of new Set(all.map((part) => part.axis))) {
      const parts = coveringParts(
        input,
        all.filter((part) => part.axis === axis),
      );
      if (!parts) continue;
      const site = siteOf(interpreter, input, parts);
      // The ranges among the parts may be a split already, which this one completes.
      const partial = sites.findIndex(
        ({ call, outcome, input: own }) =>
          !call && own === input && !(outcome instanceof Refusal) && outcome.axis === axis,
      );
      if (partial < 0 && !isFree) {
        others.push(site);
        continue;
      }
      const place = partial < 0 ? sites.length : partial;
      sites[place] = site;
      for (const [index, { node }] of parts.entries()) node.piece = { site: place, index };
      for (const statement of interpreter.trace.tensorStatements) interpreter.trace.shown.add(statement);
    }
  }
  return others;
}

/** A loop gives all its pieces one name, so each gets its number too: `part #0`, `part #1`. */
export function tellPiecesApart({ pieceNames }: SplitSite): void {
  const counts = new Map<string, number>();
  for (const name of pieceNames.values()) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const [index, name] of pieceNames)
    if (counts.get(name) !== 1) pieceNames.set(index, `${name} #${index}`);
}
