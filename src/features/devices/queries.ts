import { balanceOf } from "../../core/sharding/balance";
import { deviceAt, deviceCount, placeOfPiece } from "../../core/sharding/mesh";
import { boxAt, type Sharding, shardOver } from "../../core/sharding/sharding";
import { formatCount, formatSeries, formatShape } from "../../core/words";
import { SHARDING_SPELLINGS, type ShardingFramework, withNames } from "../../edit/sharding-code";
import { formatBox } from "../../figure/shards/shard-subject";
import type { ShardingSite } from "../../snippet/sharding-site";
import type { Session } from "../session";
import { portSharding } from "./port";
import { shardingInView } from "./sharding-figures";
import type { DeviceQueries, ShardingComparison, ShardingInFramework } from "./types";

const LISTED_DEVICES = 16;

function describeRefusal({ cuts, shape }: Sharding): string {
  const axis = cuts.findIndex(({ tiles }) => !tiles);
  return `Refused. ${formatCount(cuts[axis]?.count ?? 0)} does not divide ${formatCount(shape[axis] ?? 0)}.`;
}

function describeShards(sharding: Sharding): string {
  const { fullest, short, empty } = balanceOf(sharding);
  const others = [
    short > 0 && `${formatCount(short)} short`,
    empty > 0 && `${formatCount(empty)} empty`,
  ].filter((words) => words !== false);
  return `Shards of ${formatShape(fullest)}${others.length > 0 ? `, with ${formatSeries(others)}` : ""}.`;
}

function inFramework(site: ShardingSite, id: ShardingFramework, places: number[]): ShardingInFramework {
  const { mesh, shape, cutBy } = site.asked ?? site.sharding;
  const { title, call, placements } = SHARDING_SPELLINGS[id];
  const inMeshOrder = cutBy.map((meshAxes) => meshAxes.toSorted((one, other) => one - other));
  const sharding =
    id === "jax" ? shardOver(mesh, shape, cutBy, "equal") : shardOver(mesh, shape, inMeshOrder, "ceiling");
  const refuses = sharding.cuts.some(({ tiles }) => !tiles);
  return {
    title,
    code: call(/^\w+$/.test(site.name) ? site.name : "x", placements(withNames(mesh), cutBy)),
    refuses,
    outcome: refuses ? describeRefusal(sharding) : describeShards(sharding),
    slices: refuses ? [] : places.map((place) => formatBox(boxAt(sharding, place), shape)),
    ported: portSharding(site, id),
  };
}

function headlineOf(torch: ShardingInFramework, jax: ShardingInFramework): string | undefined {
  if (jax.refuses) return undefined;
  return String(torch.slices) === String(jax.slices)
    ? "PyTorch and JAX give each device the same shard."
    : "The shards are the same, but lie on other devices: PyTorch cuts in the order of the mesh, and JAX in that of the spec.";
}

function compare(site: ShardingSite): ShardingComparison {
  const { mesh } = site.sharding;
  const count = deviceCount(mesh);
  // The last device is always listed, since it is the one that comes out short.
  const pieces = [...Array(Math.min(count, LISTED_DEVICES) - 1).keys(), count - 1];
  const places = pieces.map((piece) => placeOfPiece(mesh, piece));
  const [torch, jax] = [inFramework(site, "torch", places), inFramework(site, "jax", places)];
  return {
    headline: headlineOf(torch, jax),
    devices: places.map((place) => deviceAt(mesh, place)),
    frameworks: [torch, jax],
  };
}

export function deviceQueries(session: Session): DeviceQueries {
  return {
    compareShardings(source, view) {
      const site = shardingInView(session.focus(source, view).trace, view);
      return site?.kind === "mesh" ? compare(site) : undefined;
    },
  };
}
