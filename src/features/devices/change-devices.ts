// The Devices mode: the controls' changes to a mesh and to what it cuts.

import { deviceCount, type Mesh } from "../../core/sharding/mesh";
import type { Sharding } from "../../core/sharding/sharding";
import { elementCount, sameShape } from "../../core/tensor/shape";
import { formatShape } from "../../core/words";
import {
  isShardingFramework,
  SHARDING_SPELLINGS,
  type ShardingFramework,
  type ShardingSpelling,
  shardingLines,
  spellNames,
  withNames,
} from "../../edit/sharding-code";
import { applyEdits, Declined, type TextEdit, textAt } from "../../edit/text";
import { readTiling } from "../../edit/tiling-code";
import type { Change, Controls, MeshAxisControl } from "../../edit/types";
import type { ShardingSite } from "../../snippet/sharding-site";
import type { Trace } from "../../snippet/trace";
import { otherFigures } from "../screen/figure-kinds";
import type { View } from "../screen/types";
import { shardingSnippet } from "./port";
import { shardingInView } from "./sharding-figures";

type Placed = Pick<Sharding, "mesh" | "cutBy">;
type ReadTrace = (source: string) => Trace;

/** A snippet with no more statements than this is only a tensor and its cut, so it can be written afresh. */
const MOST_REWRITTEN_LINES = 5;

function shownSharding(trace: Trace, view: View): ShardingSite | undefined {
  const site = shardingInView(trace, view);
  return site && otherFigures(trace, view).shown?.span === site.span ? site : undefined;
}

function spellingOf({ framework }: ShardingSite): ShardingSpelling {
  return SHARDING_SPELLINGS[framework === "jax" ? "jax" : "torch"];
}

function meshControlsOf({ mesh, cutBy }: Placed): MeshAxisControl[] {
  return withNames(mesh).names.map((name, axis) => ({
    name,
    size: mesh.sizes[axis] ?? 1,
    cuts: cutBy.findIndex((meshAxes) => meshAxes.includes(axis)),
  }));
}

/** While a sharding is shown, its mesh takes the place of the controls of a split. */
export function withDeviceControls(trace: Trace, view: View, controls: Controls): Controls {
  const site = shownSharding(trace, view);
  if (!site) return controls;
  const { lengths, rankLockedAt, axis } = controls;
  const isEditable = Boolean(site.written?.sizes && site.written.placements);
  const devices = {
    framework: site.framework ?? "torch",
    axes: meshControlsOf(site.asked ?? site.sharding),
    isEditable,
  };
  return { lengths, rankLockedAt, axis, devices: site.kind === "mesh" ? devices : undefined };
}

function placedBy(axes: MeshAxisControl[], rank: number): Placed {
  const mesh: Mesh = { sizes: axes.map(({ size }) => size), names: axes.map(({ name }) => name) };
  const cutBy = Array.from({ length: rank }, (_, axis) =>
    [...axes.keys()].filter((meshAxis) => axes[meshAxis]?.cuts === axis),
  );
  return { mesh, cutBy };
}

/** Rewrites only the arguments that change. */
function editedInPlace(source: string, site: ShardingSite, { mesh, cutBy }: Placed): string {
  const { sizes, names, placements } = site.written ?? {};
  const before = site.asked ?? site.sharding;
  const spelling = spellingOf(site);
  const cutsOf = (placed: Placed): string => String(meshControlsOf(placed).map(({ cuts }) => cuts));
  const edits: (TextEdit | false | undefined)[] = [
    sizes && !sameShape(before.mesh.sizes, mesh.sizes) && { span: sizes, text: formatShape(mesh.sizes) },
    names && String(before.mesh.names) !== String(mesh.names) && { span: names, text: spellNames(mesh) },
    placements &&
      cutsOf(before) !== cutsOf({ mesh, cutBy }) && {
        span: placements,
        text: spelling.placements(mesh, cutBy),
      },
  ];
  return applyEdits(
    source,
    edits.filter((edit) => typeof edit === "object"),
  );
}

function checkRewritable(source: string, id: ShardingFramework): void {
  const statements = source.split("\n").filter((line) => !/^\s*(import |from |#|$)/.test(line));
  if (statements.length > MOST_REWRITTEN_LINES)
    throw new Declined(
      `This would replace your code with a snippet in ${SHARDING_SPELLINGS[id].title}. Edit the code instead.`,
    );
}

/** The snippet with a sharding in place of its last split, or after its last line. */
function withSharding(trace: Trace, view: View, axes: MeshAxisControl[]): string {
  const { source } = trace;
  const split = trace.sites.at(-1);
  const input = split?.input ?? readTiling(trace)?.input ?? otherFigures(trace, view).shown?.source;
  if (!input) throw new Declined("There is no tensor to put on devices. Mend the code first.");
  const placed = placedBy(axes, input.tensor.shape.length);
  const id = input.framework ?? "torch";
  const tensor = split ? textAt(source, split.inputSpan) : input.name;
  if (!isShardingFramework(id) || !tensor) {
    checkRewritable(source, "torch");
    return shardingSnippet("torch", input, placed);
  }
  const endsWithSplit =
    split?.call && source.slice(split.span.to).trim() === "" && /\S/.test(source.charAt(split.statementFrom));
  const kept = source.slice(0, endsWithSplit ? split.statementFrom : undefined).trimEnd();
  const spelling = SHARDING_SPELLINGS[id];
  const imports = spelling.imports(placed.mesh).filter((line) => !kept.split(/\r?\n/).includes(line));
  return `${[...imports, kept, ...shardingLines(spelling, tensor, placed.mesh, placed.cutBy)].join("\n")}\n`;
}

/** The snippet with its tensor whole again, and without the lines that the Devices mode wrote. */
function withoutSharding({ source }: Trace, site: ShardingSite): string {
  if (!site.inputSpan)
    throw new Declined("The controls cannot rewrite this sharding. Edit the code instead.");
  const tensor = textAt(source, site.inputSpan);
  const { mesh } = site.sharding;
  const spelling = spellingOf(site);
  const added = [
    ...spelling.imports(mesh).filter((line) => line.startsWith("from")),
    `mesh = ${spelling.mesh(mesh)}`,
    `sharded = ${tensor}`,
  ];
  const lines = applyEdits(source, [{ span: site.span, text: tensor }]).split("\n");
  const pruned = lines.filter((line) => !added.includes(line.trimEnd())).join("\n");
  return /\bmesh\b/.test(pruned) ? lines.join("\n") : pruned;
}

function withAxes(trace: Trace, view: View, axes: MeshAxisControl[], read: ReadTrace): string {
  const site = shownSharding(trace, view);
  const source = site
    ? editedInPlace(trace.source, site, placedBy(axes, site.sharding.shape.length))
    : withSharding(trace, view, axes);
  const after = read(source);
  const reached = shardingInView(after, view);
  const sizes = axes.map(({ size }) => size);
  if (reached && deviceCount(reached.sharding.mesh) === elementCount(sizes)) return source;
  throw new Declined(
    `That change cannot be made${after.stop ? `: ${after.stop.message}` : " here. Edit the code instead."}`,
  );
}

/** What cut a removed axis cuts the first axis that is still whole. With no such axis, it copies. */
function withoutAxis(cutBy: Sharding["cutBy"], removed: number): Sharding["cutBy"] {
  const rest = cutBy.toSpliced(removed, 1);
  const whole = rest.findIndex((meshAxes) => meshAxes.length === 0);
  return whole < 0 ? rest : rest.with(whole, cutBy[removed] ?? []);
}

/** Makes a change that is about devices. Of any other, it does what has to come first, and leaves `isDone` false. */
export function changeDevices(
  source: string,
  change: Change,
  view: View,
  read: ReadTrace,
): { source: string; isDone: boolean } {
  const trace = read(source);
  if (change.kind === "devices") return { source: withAxes(trace, view, change.axes, read), isDone: true };
  const site = shownSharding(trace, view);
  if (site?.kind !== "mesh") return { source, isDone: false };
  const axes = meshControlsOf(site.asked ?? site.sharding);
  if (change.kind === "framework" && isShardingFramework(change.framework)) {
    checkRewritable(source, change.framework);
    return {
      source: shardingSnippet(change.framework, site.input, placedBy(axes, site.sharding.shape.length)),
      isDone: true,
    };
  }
  if (change.kind === "mode" || change.kind === "tiling")
    return { source: withoutSharding(trace, site), isDone: false };
  if (change.kind !== "remove-axis") return { source, isDone: false };
  const cutBy = withoutAxis((site.asked ?? site.sharding).cutBy, change.axis);
  const span = site.written?.placements;
  const text = spellingOf(site).placements(site.sharding.mesh, cutBy);
  return { source: applyEdits(source, span ? [{ span, text }] : []), isDone: false };
}
