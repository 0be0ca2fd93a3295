// Lists a sharding in the Trace, and makes the tensors that come of it.

import { unmoved } from "../../../core/moves/mapped-tensor";
import { rowMajorCopy } from "../../../core/moves/reshape";
import { widthOf } from "../../../core/partitions/cuts";
import { boxAt, type Sharding } from "../../../core/sharding/sharding";
import { assumeLayout } from "../../../operations/layout";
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
    statementFrom: trace.lineStart(interpreter.stack.statement ?? expression),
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
  if (!snippet.hasSplitCall) trace.nearMiss = undefined;
  trace.shardingPaths = paths.restsOn();
  trace.show();
  if (refusal)
    throw new StopSignal({ span: failureSpan(interpreter, expression), message: refusal.message, refusal });
  trace.progress++;
  return site;
}

/** Gives up on a call that shards, and says so. The message stands in for the picture if there is no other. */
export function leaveOutSharding({ interpreter, expression }: NativeCall, message: string): never {
  const { trace, snippet } = interpreter;
  trace.remark(expression, message);
  if (!snippet.hasSplitCall && trace.shardings.length === 0)
    trace.nearMiss ??= { span: spanOf(expression), message };
  return unsupported();
}

/** The whole tensor again, as one that lies on devices or, with no sharding, as a plain one. */
export function wholeTensor(
  { interpreter, expression }: NativeCall,
  input: TensorNode,
  operation: string,
  sharding?: Sharding,
): Value {
  const { gradEnabled } = interpreter.stack;
  // What comes back from the devices is most often row-major, however the DTensor's strides run.
  const isRelaid = !sharding && !input.tensor.contiguous;
  const result = isRelaid ? rowMajorCopy(input.tensor) : unmoved(input.tensor);
  const node = stepNode([input], result, { framework: input.framework, operation, gradEnabled });
  if (isRelaid) assumeLayout(node);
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
