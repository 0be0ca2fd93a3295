// Code that depends on the rank is followed once for each rank. A range that differs between them is a sharding.

import { LIMITS } from "../core/limits";
import { type Bounds, formatSlice } from "../core/partitions/cuts";
import { cutsFromBounds } from "../core/rules/make-cuts";
import { deviceCount, type Mesh } from "../core/sharding/mesh";
import { type Sharding, shardAlong } from "../core/sharding/sharding";
import { contains } from "../core/span";
import { ravel, unravel } from "../core/tensor/shape";
import { USUAL_DEVICE_COUNT } from "./evaluate/devices/jax-mesh";
import { takenRanges } from "./evaluate/devices/taken-ranges";
import { knownWorldSize } from "./evaluate/devices/world-size";
import { type Interpretation, interpretOnce } from "./evaluate/interpretation";
import type { ShardingSite } from "./sharding-site";
import type { ChosenRank, TakenRange } from "./state/devices";
import type { InterpreterSetup } from "./state/interpreter";
import type { SuggestedRun } from "./unknowns/suggest-answers";

/** A snippet followed with what it says and, if it leaves questions open, with suggested answers too. */
export interface Reading {
  first: Interpretation;
  suggested?: SuggestedRun;
}

/** Rank 0, if a snippet reads both a rank and the number of ranks. Alone, `rank` may as well be that of a matrix. */
function firstRankOf({
  interpreter,
  sites,
}: Interpretation): (ChosenRank & { isWritten: boolean }) | undefined {
  const { rankRead, worldSizes } = interpreter.devices;
  if (!rankRead || (worldSizes.length === 0 && knownWorldSize(interpreter) === undefined)) return undefined;
  // A split of which the snippet picks a piece by a number shows every rank's piece already.
  if (rankRead.isWritten && sites.some(({ call }) => !call?.single)) return undefined;
  return { ...rankRead, number: 0 };
}

/** In a mesh, ranks that differ only along axes that the ranges do not depend on hold copies, and do not overlap. */
function shardingOfRanges(shape: number[], axis: number, ranges: Bounds[], mesh: Mesh | undefined): Sharding {
  const length = shape[axis] ?? 0;
  if (!mesh || mesh.order || deviceCount(mesh) !== ranges.length)
    return shardAlong(shape, axis, cutsFromBounds(length, ranges));
  const slices = ranges.map(formatSlice);
  const positions = ranges.map((_, place) => unravel(place, mesh.sizes));
  const cutting = [...mesh.sizes.keys()].filter((meshAxis) =>
    positions.some(
      (position, place) => slices[place] !== slices[ravel(position.with(meshAxis, 0), mesh.sizes)],
    ),
  );
  const distinct = ranges.filter((_, place) =>
    positions[place]?.every((along, meshAxis) => along === 0 || cutting.includes(meshAxis)),
  );
  const { cutBy, cuts } = shardAlong(shape, axis, cutsFromBounds(length, distinct));
  return { mesh, shape, cuts, cutBy: cutBy.with(axis, cutting) };
}

interface RankRun {
  ranges: Map<string, TakenRange>;
  stop: Interpretation["stop"];
}

/** What the ranks take, given how the snippet ran on the first. `stop` is the first error that a rank raises. */
function acrossRanks(first: Interpretation): { shardings: ShardingSite[]; stop?: Interpretation["stop"] } {
  const { interpreter } = first;
  const { setup, snippet, devices } = interpreter;
  const count = knownWorldSize(interpreter) ?? 0;
  const ranges = takenRanges(interpreter);
  const { rank } = devices;
  if (!rank || ranges.size === 0 || count < 2 || count > LIMITS.ranks) return { shardings: [] };
  const runs: RankRun[] = [{ ranges, stop: first.stop }];
  while (runs.length < count) {
    const other = interpretOnce({ ...setup, rank: { ...rank, number: runs.length } });
    if (other.stop && !other.stop.refusal) return { shardings: [] };
    runs.push({ ranges: takenRanges(other.interpreter), stop: other.stop });
  }
  const failing = runs.findIndex(({ stop }) => stop?.refusal);
  const stop = runs[failing]?.stop;
  const shardings = [...ranges].flatMap(([key, { span, input, inputSpan, axis }]): ShardingSite[] => {
    const { shape } = input.tensor;
    const length = shape[axis] ?? 0;
    const bounds = runs.flatMap((run) => {
      const range = run.ranges.get(key);
      if (!range) return run.stop ? [{ start: length, stop: length }] : [];
      return range.axis === axis && String(range.input.tensor.shape) === String(shape) ? [range.bounds] : [];
    });
    if (bounds.length < count || new Set(bounds.map(formatSlice)).size < 2) return [];
    return [
      {
        kind: "ranks",
        call: "ranks",
        framework: input.framework,
        span,
        input,
        inputSpan,
        name: snippet.textOf(inputSpan),
        sharding: shardingOfRanges(shape, axis, bounds, devices.meshOfRank),
        failure: stop && { rank: failing, raises: stop.refusal?.raises, message: stop.message },
        assumed: false,
      },
    ];
  });
  if (!stop || failing === 0) return { shardings, stop };
  return {
    shardings,
    stop: { span: stop.span, refusal: stop.refusal, message: `On rank ${failing}: ${stop.message}` },
  };
}

/** Reads a snippet and, where it depends on the rank or on how many devices there are, reads it again for those. */
export function readOnDevices(setup: InterpreterSetup, read: (setup: InterpreterSetup) => Reading): Reading {
  const plain = read(setup);
  const { interpreter, stop, sites } = plain.first;
  // A reshape of JAX's devices that fails tells how many there are.
  const count = USUAL_DEVICE_COUNT * (interpreter.trace.missedBy ?? 1);
  const isMiscounted =
    stop?.receiver && interpreter.devices.assumedCount && interpreter.devices.worldSize === undefined;
  if (isMiscounted && Number.isInteger(count) && count > 0) {
    const recounted = read({ ...setup, deviceCount: count });
    if (recounted.first.interpreter.devices.worldSize !== undefined) return recounted;
  }
  const rank = firstRankOf(plain.first);
  if (!rank) return plain;
  const asRank = read({ ...setup, rank });
  const followed = asRank.suggested?.interpretation ?? asRank.first;
  const across = acrossRanks(followed);
  if (across.shardings.length === 0) {
    const waitsForAnswers = !asRank.suggested && followed.interpreter.unknowns.needs.size > 0;
    return waitsForAnswers && sites.length === 0 && !rank.isWritten ? asRank : plain;
  }
  // A rank that is written down is the one that runs, so what another would raise does not stop the snippet.
  const chosen = rank.isWritten ? plain : asRank;
  const shown = chosen.suggested?.interpretation ?? chosen.first;
  const { trace, paths } = shown.interpreter;
  trace.shardings.push(...across.shardings);
  for (const statement of setup.snippet.statements)
    if (across.shardings.some(({ span }) => contains(statement, span))) trace.shown.add(statement);
  shown.assumedPaths = paths.restsOn();
  if (!rank.isWritten) shown.stop = across.stop;
  return chosen;
}
