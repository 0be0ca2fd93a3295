// Lists a sharding in the Trace, and makes the tensors that come of it.

import { unmoved } from "../../../core/moves/mapped-tensor";
import { widthOf } from "../../../core/partitions/cuts";
import { boxAt, type Sharding } from "../../../core/sharding/sharding";
import { latest, stepNode, type TensorNode } from "../../../operations/tensor-node";
import type { ShardingSite } from "../../sharding-site";
import type { Interpreter } from "../../state/interpreter";
import { StopSignal } from "../../state/signals";
import type { NeedHint } from "../../state/unknowns";
import { spanOf } from "../../syntax/tree";
import { ask } from "../../unknowns/ask";
import { shapedNode } from "../../unknowns/given-lines";
import type { Need } from "../../unknowns/types";
import { unsupported } from "../../values/errors";
import type { Value } from "../../values/value";
import type { NativeCall } from "../python/native-call";
import { unknownsIn } from "../python/sequences";
import { chargeFor, failureSpan, record } from "../tensors";

const LISTED_SHARDINGS = 1000;

/** Asks for what is unknown in a value, and says whether anything is. A snippet that has a split call is about that. */
export function askIfUnknown(
  interpreter: Interpreter,
  value: Value | undefined,
  kind: Need["kind"],
  hint?: NeedHint,
): boolean {
  const unknowns = value ? unknownsIn(interpreter, value) : [];
  if (!interpreter.snippet.hasSplitCall)
    for (const unknown of unknowns) ask(interpreter, unknown, kind, hint);
  return unknowns.length > 0;
}

export function nodeOf(value: Value | undefined): TensorNode {
  return value?.kind === "tensor" ? latest(value.node) : unsupported();
}

type SiteDetails = Omit<ShardingSite, "span" | "name" | "assumed"> & { name?: string };

/** Lists a sharding in the Trace, and stops the snippet if it is refused. */
export function listSharding({ interpreter, expression }: NativeCall, details: SiteDetails): ShardingSite {
  const { trace, snippet, paths } = interpreter;
  const { input, inputSpan, refusal } = details;
  chargeFor(interpreter, input);
  const site: ShardingSite = {
    name: snippet.textOf(inputSpan ?? expression),
    ...details,
    span: spanOf(expression),
    assumed: false,
  };
  const outline = ({ span, name, sharding }: ShardingSite): string =>
    JSON.stringify([
      span,
      name,
      sharding.shape,
      sharding.cutBy,
      sharding.mesh.sizes,
      sharding.cuts[0]?.tally,
    ]);
  // A loop over the ranks makes the same sampler each time, and the picture shows them all.
  const last = trace.shardings.at(-1);
  if (last && (outline(last) === outline(site) || trace.shardings.length >= LISTED_SHARDINGS))
    trace.shardings.pop();
  if (paths.speculating === 0) trace.shardings.push(site);
  trace.shardingPaths = paths.restsOn();
  trace.show();
  if (refusal)
    throw new StopSignal({ span: failureSpan(interpreter, expression), message: refusal.message, refusal });
  trace.progress++;
  return site;
}

/** The whole tensor again, as one that lies on devices or, with no sharding, as a plain one. */
export function wholeTensor(
  { interpreter, expression }: NativeCall,
  input: TensorNode,
  operation: string,
  sharding?: Sharding,
): Value {
  const { gradEnabled } = interpreter.stack;
  const node = stepNode([input], unmoved(input.tensor), {
    framework: input.framework,
    operation,
    gradEnabled,
  });
  record(interpreter, node, expression);
  if (sharding) interpreter.devices.shardingOf.set(node, sharding);
  return { kind: "tensor", node };
}

/** A tensor with the shape of one device's shard. Its values differ from device to device, so they are unknown. */
export function localTensor(call: NativeCall, input: TensorNode, sharding: Sharding, place = 0): Value {
  return tensorLike(call, input, boxAt(sharding, place).map(widthOf));
}

export function tensorLike(
  { interpreter, expression }: NativeCall,
  like: TensorNode,
  shape: number[],
): Value {
  const node = Object.assign(shapedNode(shape, like.tensor.dtype), { framework: like.framework });
  record(interpreter, node, expression);
  return { kind: "tensor", node };
}
