import { hasEmptyPiece } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import { Tensor } from "../../core/tensor/tensor";
import { formatCount } from "../../core/words";
import { axisOf } from "../../edit/site";
import { findCall, frameworkOf, OFFERED_CALLS, provenanceOf } from "../../frameworks/registry";
import { runCall } from "../../frameworks/split-calls/run-call";
import type { Call } from "../../frameworks/types";
import type { SplitSite } from "../../snippet/trace";
import { agree, type CallResult, canCut, plainCall } from "../compare/requested-call";
import { listWidths } from "../compare/show-call";
import {
  MAP_SIDE,
  type MapCall,
  type MapCorner,
  type MapFrame,
  type MapKind,
  type MapSetting,
} from "./types";

function callOf(id: string): Call {
  const call = findCall(id);
  if (!call) throw new Error(`There is no call "${id}".`);
  return call;
}

/** Two frameworks can spell a call alike, and then its name tells them apart. */
function uniqueTitle({ name, path, title }: Call): string {
  return name === path ? title : name;
}

function numberModeOf({ forms }: Call): MapCall["mode"] | undefined {
  return forms.map(({ mode }) => mode).find((mode) => mode === "count" || mode === "size");
}

export function mapSetting(site: SplitSite | undefined): MapSetting | undefined {
  const axis = site && axisOf(site);
  if (!site || axis === undefined) return undefined;
  const { call: written, request } = site;
  const { shape } = site.input.tensor;
  const calls = OFFERED_CALLS.filter((call) => canCut(call, shape.length, axis)).flatMap(
    (call): MapCall[] => {
      const mode = numberModeOf(call);
      const { id } = call;
      const title = uniqueTitle(call);
      return mode
        ? [{ id, title, mode, framework: frameworkOf(call).title, provenance: provenanceOf(call) }]
        : [];
    },
  );
  const framework = written && frameworkOf(written).title;
  const nearest =
    calls.find(({ id }) => id === written?.id) ?? calls.find((call) => call.framework === framework);
  const value = request?.argument.value;
  return {
    frame: { shape: shape.with(axis, 0), axis },
    calls,
    call: (nearest ?? calls[0])?.id ?? "",
    length: shape[axis] ?? 0,
    number: typeof value === "number" && Number.isInteger(value) ? value : undefined,
  };
}

/** Returns what the call with this id does in any cell. */
function runnerOf({ shape, axis }: MapFrame, id: string): (cell: MapCorner) => CallResult {
  const call = callOf(id);
  const mode = numberModeOf(call);
  if (!mode) throw new Error(`"${id}" is not a call that takes a number.`);
  return ({ length, number }) => {
    const input = new Tensor({ kind: "unknown", length: 0 }, "float32", shape.with(axis, length));
    return runCall(call, plainCall(call, input, axis, { mode, value: number }).request);
  };
}

function kindOfOne(result: CallResult, asked: number): MapKind {
  if (result instanceof Refusal) return "refused";
  const { count, tally } = result.cuts;
  if (count < asked) return "fewer";
  if (hasEmptyPiece(result.cuts)) return "empty";
  return tally.length > 1 ? "uneven" : "even";
}

function kindOfTwo(one: CallResult, other: CallResult): MapKind {
  const refusals = [one, other].filter((result) => result instanceof Refusal).length;
  if (refusals > 0) return refusals === 2 ? "both-refuse" : "one-refuses";
  return agree(one, other) ? "same" : "differ";
}

export function mapGrid(frame: MapFrame, [id = "", otherId]: string[], corner: MapCorner): MapKind[][] {
  const run = runnerOf(frame, id);
  const runOther = otherId === undefined ? undefined : runnerOf(frame, otherId);
  const counts = numberModeOf(callOf(id)) === "count";
  return Array.from({ length: MAP_SIDE }, (_, row) =>
    Array.from({ length: MAP_SIDE }, (_, column) => {
      const cell = { length: corner.length + column, number: corner.number + row };
      return runOther ? kindOfTwo(run(cell), runOther(cell)) : kindOfOne(run(cell), counts ? cell.number : 0);
    }),
  );
}

export function mapCell(frame: MapFrame, ids: string[], cell: MapCorner): string {
  const sentences = ids.map((id) => {
    const result = runnerOf(frame, id)(cell);
    const outcome =
      result instanceof Refusal ? `refuses. ${result.message}` : `gives ${listWidths(result.cuts)}.`;
    return `\`${uniqueTitle(callOf(id))}\` ${outcome}`;
  });
  return `Length ${formatCount(cell.length)}, number ${formatCount(cell.number)}: ${sentences.join(" ")}`;
}
