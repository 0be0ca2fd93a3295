import { Refusal } from "../../core/refusal";
import { frameworkOf } from "../../frameworks/registry";
import { runCall } from "../../frameworks/split-calls/run-call";
import type { Framework } from "../../frameworks/types";
import { agree, type CallResult, type RequestedCall, sameShapes } from "./requested-call";

interface ResultGroup {
  result: CallResult;
  /** Each has a result of its own, since they can differ in memory and in the error class. */
  members: { requested: RequestedCall; result: CallResult }[];
}

function sameOutcome(one: CallResult, other: CallResult): boolean {
  if (one instanceof Refusal) return other instanceof Refusal && one.message === other.message;
  return !(other instanceof Refusal) && agree(one, other) && sameShapes(one, other);
}

/** Puts first in each group a general, recorded call, from a framework that leads no earlier group. */
function chooseLeaders(groups: ResultGroup[]): ResultGroup[] {
  const leading = new Set<Framework>();
  const canLead = (framework: Framework): boolean => !leading.has(framework) && !framework.lesserKnown;
  for (const { members } of groups) {
    const general = members.filter(
      ({ requested: { call } }) => !call.fixedAxis && frameworkOf(call).evidence.kind === "recorded",
    );
    const leader = general.find(({ requested }) => canLead(frameworkOf(requested.call))) ?? general[0];
    if (!leader) continue;
    leading.add(frameworkOf(leader.requested.call));
    members.unshift(...members.splice(members.indexOf(leader), 1));
  }
  return groups;
}

/** Refusals come last. The order does not depend on the current call, so rows stay put when one is chosen. */
export function groupByResult(calls: RequestedCall[]): ResultGroup[] {
  const groups: ResultGroup[] = [];
  for (const requested of calls) {
    const result = runCall(requested.call, requested.request);
    const group = groups.find((other) => sameOutcome(other.result, result));
    if (group) group.members.push({ requested, result });
    else groups.push({ result, members: [{ requested, result }] });
  }
  const refuses = ({ result }: ResultGroup): number => Number(result instanceof Refusal);
  return chooseLeaders(groups.sort((one, other) => refuses(one) - refuses(other)));
}
