import type { Refusal } from "../core/refusal";
import type { Sharding } from "../core/sharding/sharding";
import { Shards } from "../core/sharding/shards";
import type { Span } from "../core/span";
import type { TensorNode } from "../operations/tensor-node";

/** Where the parts of a sharding are written, for the controls to edit. */
export interface WrittenSharding {
  sizes?: Span;
  names?: Span;
  /** PyTorch's list of placements, or JAX's arguments to a `PartitionSpec`. */
  placements?: Span;
}

/** One place in the snippet where a tensor, or a dataset, is shared out. */
export interface ShardingSite {
  /** Over a mesh, by a sampler, into a loader's batches, or by code that depends on the rank. */
  kind: "mesh" | "sampler" | "batches" | "ranks";
  /** Such as "distribute_tensor". */
  call: string;
  framework: string | undefined;
  span: Span;
  /** Where its statement begins. Absent for code that depends on the rank. */
  statementFrom?: number;
  input: TensorNode;
  /** The input as the snippet calls it. */
  name: string;
  /** Absent for the weight of a layer. */
  inputSpan?: Span;
  /** If it is refused, what it would come to. */
  sharding: Sharding;
  refusal?: Refusal;
  /** How the tensor was sharded until now. */
  before?: Sharding;
  /** What was asked for, where the framework quietly does something else. */
  asked?: Sharding;
  /** Every device sets aside room for the largest shard. */
  isPadded?: boolean;
  /** The rows are shuffled first, so positions are those of the shuffled order. */
  isShuffled?: boolean;
  /** For a sampler, the batches in which a loader goes through each share. */
  batches?: { size: number; count: number };
  /** The first rank on which code that depends on the rank raises. */
  failure?: { rank: number; raises: string | undefined; message: string };
  written?: WrittenSharding;
  /** It rests on an assumed answer to a need. */
  assumed: boolean;
}

export function shardsOf({ input, sharding, kind }: ShardingSite): Shards {
  return new Shards(input.tensor, sharding, kind !== "batches");
}
