import type { Ported } from "../port/types";
import type { View } from "../screen/types";

/** What one framework does when the same mesh axes cut the same axes of a tensor. */
export interface ShardingInFramework {
  title: string;
  code: string;
  refuses: boolean;
  /** The shapes of its shards, or why it refuses. */
  outcome: string;
  /** The slice on each of the devices that are listed. Empty if it refuses. */
  slices: string[];
  ported: Ported;
}

export interface ShardingComparison {
  /** Absent when JAX refuses, which the verdict and its row both say. */
  headline?: string;
  /** The first devices, by number. */
  devices: number[];
  frameworks: ShardingInFramework[];
}

export interface DeviceQueries {
  /** Undefined unless the view shows a tensor on a mesh. */
  compareShardings(source: string, view: View): ShardingComparison | undefined;
}
