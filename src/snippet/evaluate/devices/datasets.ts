// `torch.utils.data`: datasets, the sampler that deals them out to ranks, and the loader that batches them.

import { widthOf } from "../../../core/partitions/cuts";
import { cutsFromRuns } from "../../../core/rules/make-cuts";
import { dealRows, shardAlong } from "../../../core/sharding/sharding";
import type { Storage } from "../../../core/tensor/storage";
import { Tensor } from "../../../core/tensor/tensor";
import { formatCount, plural } from "../../../core/words";
import { givenNode } from "../../../operations/given-node";
import type { TensorNode } from "../../../operations/tensor-node";
import type { ShardingSite } from "../../sharding-site";
import type { Interpreter } from "../../state/interpreter";
import type { Expression } from "../../syntax/tree";
import { raise, unsupported } from "../../values/errors";
import { LazySequence } from "../../values/lazy-sequence";
import { type Instance, instanceOf } from "../../values/objects";
import { int, lazy, list, NONE, numberOf, tuple, type Value } from "../../values/value";
import { iteratorValue, lengthIn } from "../python/iteration";
import type { NativeCall, NativeTable } from "../python/native-call";
import { integerOf, sequenceOf } from "../python/sequences";
import { callMethod } from "../tensors";
import { argumentsOf, attributeOf, objectOf } from "./framework-objects";
import { askIfUnknown, listSharding, nodeOf, tensorLike } from "./sites";
import { worldSize } from "./world-size";

const SAMPLER_SITES = new WeakMap<Instance, ShardingSite>();

/** The numbers in a range or a list. Unknown if it holds anything else. */
function storageOfItems(interpreter: Interpreter, dataset: Value, length: number): Storage {
  const sequence = sequenceOf(interpreter, dataset);
  const isRange = dataset.kind === "lazy" && dataset.type === "range";
  const areNumbers = isRange || ("items" in dataset && dataset.items.every(({ kind }) => kind === "int"));
  if (!sequence || !areNumbers) return { kind: "unknown", length };
  // The snippet may change its list later.
  const items = "items" in dataset ? [...dataset.items] : undefined;
  return { kind: "lazy", length, depth: 1, at: (place) => integerOf(items?.[place] ?? sequence.at(place)) };
}

/** Anything that has a length, as a tensor with a row for each example. */
export function datasetNode(interpreter: Interpreter, dataset: Value, expression: Expression): TensorNode {
  const rows = instanceOf(dataset)?.plain ?? dataset;
  if (rows.kind === "tensor") return rows.node.tensor.shape.length > 0 ? nodeOf(rows) : unsupported();
  const length = integerOf(lengthIn(interpreter, dataset, expression));
  return givenNode(new Tensor(storageOfItems(interpreter, dataset, length), "int64", [length]), undefined);
}

function shuffled(node: TensorNode): TensorNode {
  const { dtype, shape, size } = node.tensor;
  return { ...node, tensor: new Tensor({ kind: "unknown", length: size }, dtype, shape), memory: undefined };
}

/** An object that has a length and can be gone through. */
function iterable(
  call: NativeCall,
  type: string,
  length: number,
  at: ((index: number) => Value) | undefined,
  attributes: Record<string, Value>,
): Value & { kind: "instance" } {
  return objectOf(call, type, attributes, {
    __len__: () => int(length),
    __iter__: (inner) =>
      iteratorValue(
        inner.iterator(
          lazy(new LazySequence(length, at ?? unsupported(), undefined, type === "DataLoader"), type),
        ),
      ),
    set_epoch: () => NONE,
  });
}

function distributedSampler(call: NativeCall): Value {
  const { interpreter, expression } = call;
  const given = argumentsOf(call, "dataset", "num_replicas", "rank", "shuffle", "seed", "drop_last");
  const { dataset = NONE, num_replicas: replicas } = given;
  const lacksCount = askIfUnknown(interpreter, replicas, "value");
  const lacksDataset =
    dataset.kind === "unknown" && askIfUnknown(interpreter, dataset, "tensor", { rank: 1 });
  const count = replicas ? integerOf(replicas) : worldSize(interpreter);
  if (lacksCount || lacksDataset) unsupported();
  const rank = numberOf(given.rank);
  if (count < 1 || (rank !== undefined && (rank < 0 || rank >= count)))
    raise(
      "ValueError",
      `There is no rank ${formatCount(rank ?? 0)} among ${plural(count, "replica")}. Ranks count from 0.`,
      "bad-value",
    );
  const isShuffled = !given.shuffle || call.isTrue(given.shuffle);
  const rows = datasetNode(interpreter, dataset, expression);
  const { shape } = rows.tensor;
  const sharding = dealRows(shape, count, call.isTrue(given.drop_last));
  const site = listSharding(call, {
    kind: "sampler",
    call: "DistributedSampler",
    framework: "torch",
    input: isShuffled ? shuffled(rows) : rows,
    inputSpan: dataset.origin?.span,
    sharding,
    isShuffled,
  });
  const length = sharding.cuts[0]?.tally[0]?.width ?? 0;
  const indexAt =
    isShuffled || rank === undefined
      ? undefined
      : (turn: number) => int((rank + turn * count) % (shape[0] ?? 1));
  const sampler = iterable(call, "DistributedSampler", length, indexAt, {
    num_samples: int(length),
    total_size: int(length * count),
  });
  SAMPLER_SITES.set(sampler.instance, site);
  return sampler;
}

function dataLoader(call: NativeCall): Value {
  const { interpreter, expression } = call;
  const given = argumentsOf(
    call,
    "dataset",
    "batch_size",
    "shuffle",
    "sampler",
    "batch_sampler",
    "num_workers",
    "collate_fn",
    "pin_memory",
    "drop_last",
  );
  const { dataset = NONE, sampler } = given;
  const isUnbatched = (call.given.positional[1] ?? call.keyword("batch_size"))?.kind === "none";
  if (given.batch_sampler || isUnbatched) unsupported();
  const size = integerOf(given.batch_size ?? int(1));
  const isShuffled = call.isTrue(given.shuffle);
  if (sampler && isShuffled)
    raise(
      "ValueError",
      "A loader takes a `sampler` or `shuffle=True`, and not both. Let the sampler shuffle.",
    );
  if (size < 1)
    raise("ValueError", `A batch holds at least one example, and \`batch_size\` is ${size}.`, "bad-value");
  const rows = datasetNode(interpreter, dataset, expression);
  const length = sampler
    ? integerOf(lengthIn(interpreter, sampler, expression))
    : (rows.tensor.shape[0] ?? 0);
  const rest = call.isTrue(given.drop_last) ? 0 : length % size;
  const cuts = cutsFromRuns(length, [size, Math.floor(length / size)], [rest, rest > 0 ? 1 : 0]);
  const samplerSite = sampler?.kind === "instance" && SAMPLER_SITES.get(sampler.instance);
  if (samplerSite) samplerSite.batches = { size, count: cuts.count };
  // Most loaders only feed the code that a snippet is about.
  if (!sampler && !interpreter.snippet.hasSplitCall)
    listSharding(call, {
      kind: "batches",
      call: "DataLoader",
      framework: "torch",
      input: isShuffled ? shuffled(rows) : rows,
      inputSpan: dataset.origin?.span,
      sharding: shardAlong(rows.tensor.shape, 0, cuts),
      isShuffled,
    });
  const tensors = attributeOf(dataset, "TensorDataset", "tensors");
  const batchOf = (tensor: Value, index: number): Value => {
    const node = nodeOf(tensor);
    const bounds = cuts.at(index);
    if (sampler || isShuffled) return tensorLike(call, node, node.tensor.shape.with(0, widthOf(bounds)));
    const slice: Value = { kind: "slice", start: int(bounds.start), stop: int(bounds.stop), step: NONE };
    const view = callMethod(interpreter, "__getitem__", [tensor, slice], expression) ?? unsupported();
    return callMethod(interpreter, "clone", [view], expression) ?? unsupported();
  };
  const batchAt = (index: number): Value =>
    tensors ? list(call.items(tensors).map((tensor) => batchOf(tensor, index))) : batchOf(dataset, index);
  // What `random_split` gives stands for a dataset of any kind.
  const isPlainTensor = dataset.kind === "tensor" && !rows.piece && rows.fill !== "given";
  const isFollowed = !given.collate_fn && (tensors || isPlainTensor);
  return iterable(call, "DataLoader", cuts.count, isFollowed ? batchAt : undefined, {
    dataset,
    batch_size: int(size),
  });
}

function tensorDataset(call: NativeCall, ...tensors: Value[]): Value {
  const [length = unsupported(), ...others] = tensors.map(
    (tensor) => nodeOf(tensor).tensor.shape[0] ?? unsupported(),
  );
  const other = others.find((each) => each !== length);
  if (other !== undefined)
    raise(
      "AssertionError",
      `The tensors of a dataset need one length, and these have ${formatCount(length)} and ${formatCount(other)} rows.`,
    );
  const dataset = objectOf(
    call,
    "TensorDataset",
    { tensors: tuple(tensors) },
    {
      __len__: () => int(length),
      __getitem__: ({ interpreter, expression }, index = NONE) =>
        tuple(
          tensors.map(
            (tensor) => callMethod(interpreter, "__getitem__", [tensor, index], expression) ?? unsupported(),
          ),
        ),
    },
  );
  dataset.instance.plain = tensors[0];
  return dataset;
}

export const DATASET_FUNCTIONS: NativeTable = {
  DistributedSampler: distributedSampler,
  DataLoader: dataLoader,
  TensorDataset: tensorDataset,
};
