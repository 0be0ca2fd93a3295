import { LIMITS, LimitError } from "../../core/limits";
import { Refusal } from "../../core/refusal";
import type { Span } from "../../core/span";
import { Interpreter, type InterpreterSetup } from "../state/interpreter";
import { SnippetLimitError, StopSignal } from "../state/signals";
import { blocksOf, type Statement, spanOf } from "../syntax/tree";
import type { AssumedPath, LastValue, SplitSite, Stop } from "../trace";
import { dropImpliedNeeds } from "../unknowns/ask";
import { askForRanges } from "./devices/taken-ranges";
import { askForSlices, gatherSites, hasSiblingSlices } from "./hand-made-splits";
import { gatherIndexedCuts, tellPiecesApart } from "./indexed-cuts";
import { askForLastTensor, showTensorStatements } from "./last-tensor";
import { lastValueOf } from "./last-value";
import { askForLengths, hasOnlyReshapesToShow, readReshapingFunctions } from "./reshapes";
import { readUncalled } from "./uncalled";

/** What came of following a snippet once, with one set of answers. */
export interface Interpretation {
  interpreter: Interpreter;
  sites: SplitSite[];
  otherCuts: SplitSite[];
  stop?: Omit<Stop, "assumed">;
  lastValue?: LastValue;
  assumedPaths: AssumedPath[];
}

const MANY_PIECES = 100;

export function stopFor(error: unknown, span: Span): Omit<Stop, "assumed"> {
  if (error instanceof StopSignal) return error.stop;
  const reason = error instanceof Error ? error.message : String(error);
  return {
    span: spanOf(span),
    message: error instanceof LimitError ? reason : `This could not be followed: ${reason}`,
  };
}

function hasReachedSplit(interpreter: Interpreter): boolean {
  const { trace, unknowns, snippet } = interpreter;
  const isEarlier = ({ span }: SplitSite): boolean => span.from < snippet.earlierEnd;
  if (snippet.hasShardingCall && !snippet.hasSplitCall)
    return trace.shardings.length + unknowns.needs.size > 0;
  if (!snippet.hasSplitCall) return snippet.earlierEnd < 0 && hasSiblingSlices(interpreter);
  return !trace.sites.every(isEarlier) || (unknowns.needs.size > 0 && snippet.earlierEnd < 0);
}

/** Whether the steps ran out before any split, in a file whose own test may build a model of real size. */
function mainBlockIsTooLong({ interpreter: { setup, snippet }, sites }: Interpretation): boolean {
  const isExhausted = setup.budget.steps < 0 && sites.length === 0;
  return isExhausted && !setup.isImported && snippet.tokens.some(({ text }) => text === "__name__");
}

/** Follows a snippet with one set of answers. Where a constructor's defaults hide every split, they are left unknown. */
export function interpretOnce(setup: InterpreterSetup): Interpretation {
  const interpretation = followStatements(setup);
  if (mainBlockIsTooLong(interpretation)) {
    // The setup keeps this, so that the search for answers does not run into the limit again.
    Object.assign(setup, { isImported: true, budget: { steps: LIMITS.steps } });
    return interpretOnce(setup);
  }
  const { interpreter, sites, stop } = interpretation;
  const { usedSwitchDefaults, needs } = interpreter.unknowns;
  const { hasOnlyDefinitions, nodes } = interpreter.trace;
  const hasPicture = sites.length > 0 || (hasOnlyDefinitions && nodes.some(({ moves }) => moves));
  const showsNothing = !hasPicture && needs.size === 0 && (!stop?.refusal || hasOnlyDefinitions);
  // A default of None that the caller has to replace ends in a TypeError.
  const isHidden = usedSwitchDefaults && (showsNothing || stop?.refusal?.raises === "TypeError");
  return isHidden ? followStatements({ ...setup, leavesSwitchesUnknown: true }) : interpretation;
}

function followStatements(setup: InterpreterSetup): Interpretation {
  const interpreter = new Interpreter(setup);
  let stop: Interpretation["stop"];
  let lastValue: Interpretation["lastValue"];
  try {
    interpreter.execute(setup.snippet.statements);
    if (setup.isImported)
      interpreter.trace.remark(
        { from: 0, to: 0 },
        "The `__main__` block takes too many steps to follow, so it was left out.",
      );
    if (!hasReachedSplit(interpreter))
      readUncalled(interpreter, (definition) => setup.snippet.splitsIn(definition));
    askForSlices(interpreter);
    if (setup.rank) askForRanges(interpreter);
    if (hasOnlyReshapesToShow(interpreter)) readReshapingFunctions(interpreter);
    else askForLastTensor(interpreter);
    if (setup.checksReshapes) askForLengths(interpreter);
    lastValue = lastValueOf(interpreter);
  } catch (error) {
    const span = interpreter.stack.statement ?? { from: 0, to: 0 };
    const afterSplits =
      interpreter.trace.pieces.length > MANY_PIECES &&
      !setup.snippet.splitsIn({ from: span.from, to: Infinity });
    // Going through many pieces must not cost the picture of the split that made them.
    if (error instanceof SnippetLimitError && afterSplits)
      interpreter.trace.remark(span, `The snippet was followed up to here. ${error.message}`);
    else stop = stopFor(error, span);
    interpreter.trace.show();
  }
  dropImpliedNeeds(interpreter);
  const sites = gatherSites(interpreter);
  const otherCuts = gatherIndexedCuts(interpreter, sites);
  [...sites, ...otherCuts].forEach(tellPiecesApart);
  if (interpreter.unknowns.needs.size === 0 && sites.every(({ outcome }) => outcome instanceof Refusal))
    stop ??= interpreter.trace.nearMiss;
  const showsSteps = setup.followsSteps && sites.length + interpreter.trace.shardings.length === 0;
  if (showsSteps) showTensorStatements(interpreter);
  const assumedPaths =
    stop?.refusal || showsSteps
      ? interpreter.paths.restsOn()
      : [...new Set([...sites.flatMap((site) => site.assumedPaths), ...interpreter.trace.shardingPaths])];
  for (const { span, message } of interpreter.paths.handedOver.likely)
    interpreter.trace.remark(span, message);
  return { interpreter, sites, otherCuts, stop, lastValue, assumedPaths };
}

/** The statements that no split depends on, and that do nothing with a piece. */
export function skippedIn({ interpreter }: Interpretation): Span[] {
  const needed = new Set(interpreter.trace.shown);
  for (const statement of needed)
    for (const used of interpreter.trace.uses.get(statement) ?? []) needed.add(used);
  const skipped: Span[] = [];
  const visit = (statement: Statement): boolean => {
    const before = skipped.length;
    const inner = blocksOf(statement).flat().map(visit);
    if (inner.includes(true) || needed.has(statement)) return true;
    skipped.splice(before, skipped.length, spanOf(statement));
    return false;
  };
  interpreter.snippet.statements.forEach(visit);
  return skipped;
}
