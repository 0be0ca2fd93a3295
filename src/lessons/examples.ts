import { CUT_EXAMPLES } from "./examples/cut";
import { DEBUG_EXAMPLES } from "./examples/debug";
import type { Example } from "./examples/example";
import { RESHAPE_EXAMPLES } from "./examples/reshape";
import { SHARD_EXAMPLES } from "./examples/shard";
import { TILE_EXAMPLES } from "./examples/tile";

/** What someone came to do, and the examples of it. */
export interface Errand {
  title: string;
  summary: string;
  examples: Example[];
}

/** The groups of the gallery. */
export const ERRANDS: Errand[] = [
  { title: "Cut", summary: "Pieces along one axis", examples: CUT_EXAMPLES },
  { title: "Reshape", summary: "Where each element goes", examples: RESHAPE_EXAMPLES },
  { title: "Tile", summary: "Patches and windows", examples: TILE_EXAMPLES },
  { title: "Shard", summary: "Who holds what", examples: SHARD_EXAMPLES },
  { title: "Debug", summary: "Errors and silent bugs", examples: DEBUG_EXAMPLES },
];
