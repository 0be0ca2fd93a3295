import { type Bounds, formatSlice, widthOf } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import { cutsFromBounds } from "../../core/rules/make-cuts";
import { Pieces } from "../../core/tensor/pieces";
import type { TensorNode } from "../../operations/tensor-node";
import { siteWithoutCall } from "../site-without-call";
import type { Interpreter } from "../state/interpreter";
import type { SlicedAxis, TakenSlice } from "../state/trace-writer";
import { type Expression, spanOf } from "../syntax/tree";
import type { SplitSite } from "../trace";
import { ask } from "../unknowns/ask";
import { identityOf, type Value } from "../values/value";
import { frameworkOfNode } from "./tensors";

/** Notes a range that was taken from one axis of a tensor. */
export function noteSlice(
  interpreter: Interpreter,
  parent: Value,
  axis: SlicedAxis,
  value: Value,
  expression: Expression,
  site?: SplitSite,
): void {
  const identity = identityOf(parent);
  if (!identity || interpreter.paths.speculating > 0) return;
  const axes = interpreter.trace.slices.get(identity) ?? new Map<SlicedAxis, TakenSlice[]>();
  const siblings = axes.get(axis) ?? [];
  siblings.push({
    value,
    parent,
    expression,
    statement: interpreter.stack.statement,
    order: interpreter.trace.sites.length,
    assumedPaths: interpreter.paths.restsOn(),
    site,
  });
  interpreter.trace.slices.set(identity, axes.set(axis, siblings));
}

/** Whether an item of an index is `:` or `...`. */
function takesAll(item: Expression): boolean {
  if (item.type === "slice") return !item.items.some(Boolean);
  return item.type === "constant" && item.value.kind === "ellipsis";
}

/** Notes `parent[index]` if it takes a range of one axis and leaves the others whole. */
export function noteIndexing(
  interpreter: Interpreter,
  parent: Value,
  value: Value,
  expression: Expression<"index">,
): void {
  const items = expression.index.type === "tuple" ? expression.index.items : [expression.index];
  const [partial, another] = items.filter((item) => !takesAll(item));
  if (!partial) return;
  if (value.kind === "unknown" && partial.type === "slice" && !another) {
    const before = items.slice(0, items.indexOf(partial)).map(({ type }) => (type === "slice" ? ":" : "..."));
    noteSlice(interpreter, parent, before.join(", "), value, expression);
  }
  if (value.kind !== "tensor") return;
  const { slice, inputs, span } = value.node;
  const node = inputs[0]?.node;
  if (slice && node && span?.from === expression.from && (slice.bounds.step ?? 1) > 0)
    noteSlice(interpreter, { kind: "tensor", node, origin: parent.origin }, slice.axis, value, expression);
}

export function boundsOf({ site, value }: TakenSlice): Bounds | undefined {
  if (site) return site.outcome instanceof Refusal ? undefined : site.outcome.cuts.at(0);
  return value.kind === "tensor" ? value.node.slice?.bounds : undefined;
}

/** Whether a slice of a tensor is a view. Undefined where its framework does not show that. */
export function sliceIsView(interpreter: Interpreter, input: TensorNode): true | undefined {
  return frameworkOfNode(interpreter, input).calls[0]?.memory === "hidden" ? undefined : true;
}

function handMadeSite(
  interpreter: Interpreter,
  input: TensorNode,
  axis: number,
  siblings: TakenSlice[],
): SplitSite | undefined {
  const distinct = new Map<string, { bounds: Bounds; nodes: TensorNode[] }>();
  const emptyCounts = new Map<Expression, number>();
  for (const sibling of siblings) {
    const bounds = boundsOf(sibling);
    if (!bounds || sibling.value.kind !== "tensor") continue;
    // The same slice taken twice is one piece, but each round of a loop that runs past the end gives an empty one.
    const round = widthOf(bounds) === 0 ? (emptyCounts.get(sibling.expression) ?? 0) : 0;
    if (widthOf(bounds) === 0) emptyCounts.set(sibling.expression, round + 1);
    const key = `${formatSlice(bounds)} ${round}`;
    const entry = distinct.get(key) ?? { bounds, nodes: [] };
    entry.nodes.push(sibling.value.node);
    distinct.set(key, entry);
  }
  const [first] = siblings;
  if (!first || distinct.size < 2) return undefined;
  const pieces = [...distinct.values()];
  const cuts = cutsFromBounds(
    input.tensor.shape[axis] ?? 0,
    pieces.map(({ bounds }) => bounds),
  );
  const outcome = new Pieces(input.tensor, axis, cuts, { view: sliceIsView(interpreter, input) });
  const span = spanOf(first.expression);
  const site = siteWithoutCall(input, outcome, span, {
    inputSpan: first.parent.origin?.span ?? span,
    statementFrom: interpreter.trace.lineStart(first.statement ?? span),
    assumedPaths: siblings.at(-1)?.assumedPaths ?? [],
  });
  for (const [index, { nodes }] of pieces.entries()) {
    const name = nodes.find((node) => node.name)?.name;
    if (name) site.pieceNames.set(index, name);
    for (const node of nodes) {
      node.piece = { site: -1, index };
      interpreter.trace.siteOf.set(node, site);
      interpreter.trace.pieces.push(node);
    }
  }
  return site;
}

/** Every split in order, with sibling slices joined into hand-made ones. It also tells each piece its split. */
export function gatherSites(interpreter: Interpreter): SplitSite[] {
  const ordered = new Map(interpreter.trace.sites.map((site, place) => [site, place + 1]));
  for (const [axis, siblings] of [...interpreter.trace.slices.values()].flatMap((axes) => [...axes])) {
    const [first] = siblings;
    if (first?.parent.kind !== "tensor" || typeof axis !== "number") continue;
    const site = handMadeSite(interpreter, first.parent.node, axis, siblings);
    if (!site) continue;
    // It goes between the calls that ran before and after its first slice.
    ordered.set(site, first.order + 0.5);
    for (const sibling of siblings) {
      if (sibling.site) ordered.delete(sibling.site);
      if (sibling.statement) interpreter.trace.shown.add(sibling.statement);
    }
  }
  const sites = [...ordered].sort(([, left], [, right]) => left - right).map(([site]) => site);
  const places = new Map<SplitSite | undefined, number>(sites.map((site, place) => [site, place]));
  for (const node of interpreter.trace.pieces) {
    const site = places.get(interpreter.trace.siteOf.get(node));
    node.piece = site === undefined || !node.piece ? undefined : { site, index: node.piece.index };
  }
  return sites;
}

/** When the snippet has no split call, sibling slices of something unknown are worth a question. */
export function askForSlices(interpreter: Interpreter): void {
  if (interpreter.snippet.hasSplitCall) return;
  for (const siblings of [...interpreter.trace.slices.values()].flatMap((axes) => [...axes.values()])) {
    const texts = new Set(siblings.map(({ expression }) => interpreter.snippet.textOf(expression)));
    for (const { value, statement } of texts.size > 1 ? siblings : []) {
      interpreter.stack.statement = statement;
      if (value.kind === "unknown") ask(interpreter, value, "tensor");
    }
  }
}

/** Whether some tensor has been sliced more than once on one axis. */
export function hasSiblingSlices({ trace }: Interpreter): boolean {
  return [...trace.slices.values()].some((axes) =>
    [...axes.values()].some((siblings) => siblings.length > 1),
  );
}
