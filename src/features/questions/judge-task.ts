import { hasEmptyPiece } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import { sameValue } from "../../edit/call-edits";
import { frameworkOf } from "../../frameworks/registry";
import { interpret } from "../../snippet/interpret";
import type { SplitSite, Trace } from "../../snippet/trace";
import { firstDifference, type PieceList } from "./compare-pieces";
import { lastTensorSite } from "./right-answer";
import type { TaskCriterion, TaskGoal } from "./types";

/** A snippet and its last split or, if it has none, its last tensor. */
interface TaskWork {
  trace: Trace;
  site: SplitSite;
}

type CriterionCheck = (given: TaskWork, wanted: TaskWork) => boolean;

function same(factOf: (work: TaskWork) => unknown): CriterionCheck {
  return (given, wanted) => sameValue(factOf(given), factOf(wanted));
}

const CHECKS: Record<TaskCriterion, CriterionCheck> = {
  pieces: (given, wanted) => !firstDifference(piecesOf(given), piecesOf(wanted)),
  count: (given, wanted) => piecesOf(given).length === piecesOf(wanted).length && fillsEveryPiece(given),
  framework: same(({ site }) => site.call && frameworkOf(site.call).id),
  call: same(({ site }) => site.call?.name),
  mode: same(({ site }) => site.request?.argument.mode),
  argument: same(({ site }) => site.request?.argument.value),
  axis: same(({ site }) => site.request?.axis),
  "input-shape": same(({ site }) => site.input.tensor.shape),
  "input-rank": same(({ site }) => site.input.tensor.shape.length),
  "last-shape": same(({ trace }) => trace.nodes.at(-1)?.tensor.shape),
};

function piecesOf({ site: { outcome } }: TaskWork): PieceList {
  return outcome instanceof Refusal ? [] : outcome;
}

function fillsEveryPiece({ site: { outcome } }: TaskWork): boolean {
  return !(outcome instanceof Refusal || hasEmptyPiece(outcome.cuts));
}

function workOf(source: string): TaskWork | undefined {
  const trace = interpret(source, {});
  const site = trace.sites.at(-1) ?? lastTensorSite(trace);
  const isUnread = trace.stop && !trace.stop.refusal;
  return site && !isUnread && trace.needs.length === 0 ? { trace, site } : undefined;
}

/** A task is done by any snippet that runs or raises as its solution does, and meets each criterion. */
export function isTaskDone(source: string, { solution, criteria }: TaskGoal): boolean {
  const [given, wanted] = [workOf(source), workOf(solution)];
  if (!given || !wanted || given.trace.stop?.refusal?.reason !== wanted.trace.stop?.refusal?.reason)
    return false;
  return criteria.every((criterion) => CHECKS[criterion](given, wanted));
}
