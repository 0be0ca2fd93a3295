import { Refusal } from "../../core/refusal";
import { type Interpretation, interpretOnce } from "../evaluate/interpretation";
import type { Interpreter, InterpreterSetup } from "../state/interpreter";
import type { GivenAnswer, OpenNeed } from "../state/unknowns";
import type { SplitSite } from "../trace";
import { int, list, type Value } from "../values/value";
import type { Suggestion } from "./first-suggestion";
import { firstSuggestion, isSuggestedShape } from "./first-suggestion";
import { shapedNode } from "./given-lines";
import { variationsOf } from "./variations";

type Suggestions = Map<string, Suggestion>;

/** The search for answers that work stops after this many passes, or this many steps. */
const MOST_PASSES = 250;
const MOST_STEPS = 250_000;

/** A shape is the likelier fault, so this many shapes are tried for each number or list. */
const SHAPES_PER_TURN = 4;

function answerOf(suggestion: Suggestion, name: string): GivenAnswer {
  const make = (interpreter: Interpreter): Value => {
    if (typeof suggestion === "number") return int(suggestion);
    if (Array.isArray(suggestion)) return list(suggestion.map(int));
    const node = Object.assign(shapedNode(suggestion.shape, suggestion.dtype, suggestion.names), { name });
    interpreter.trace.nodes.push(node);
    return { kind: "tensor", node };
  };
  return { make };
}

/** A split that would make a poor example: one piece, an empty one, or a number that does not go evenly. */
function isAwkward({ outcome, call, request }: SplitSite): boolean {
  if (outcome instanceof Refusal) return true;
  const { tally, count } = outcome.cuts;
  const uneven = typeof request?.argument.value === "number" && tally.length > 1;
  return (count < 2 && !call?.single) || uneven || tally.some(({ width }) => width === 0);
}

/** How far a snippet gets with some answers. */
interface AnswerProgress {
  finishes: boolean;
  /** The tensor steps that succeeded. */
  steps: number;
  needs: number;
  awkwardSplits: number;
}

/** The first criterion on which the two differ decides. */
function isBetter(trial: AnswerProgress, best: AnswerProgress): boolean {
  if (trial.finishes !== best.finishes) return trial.finishes;
  if (!trial.finishes && trial.steps !== best.steps) return trial.steps > best.steps;
  if (trial.needs !== best.needs) return trial.needs < best.needs;
  return trial.awkwardSplits < best.awkwardSplits;
}

/** A snippet as it runs with suggested answers. */
export interface SuggestedRun {
  interpretation: Interpretation;
  needs: Map<string, OpenNeed>;
  suggestions: Suggestions;
}

/** Each way to change one answer. The needs take turns, so that the likeliest change to each comes early. */
function changesToTry(
  { interpretation, needs, suggestions }: SuggestedRun,
  site: SplitSite | undefined,
): { key: string; other: Suggestion }[] {
  const changes = [...suggestions].flatMap(([key, suggestion]) =>
    variationsOf(suggestion, needs.get(key)?.hint ?? {}, interpretation.interpreter, site).map(
      (other, place) => ({
        key,
        other,
        turn: isSuggestedShape(other) ? place / SHAPES_PER_TURN : place + 1,
      }),
    ),
  );
  return changes.sort((left, right) => left.turn - right.turn);
}

/** Looks for answers with which the snippet runs, changing one at a time for as long as that gets it further. */
export function suggestAnswers(setup: InterpreterSetup, first: Interpretation): SuggestedRun {
  const needs = new Map(first.interpreter.unknowns.needs);
  const floor = Math.max(setup.budget.steps - MOST_STEPS, 0);
  const known = new Set(first.sites.map(({ span }) => span.to));
  let passes = 0;
  const awkward = ({ sites }: Interpretation): SplitSite[] =>
    sites.filter((site) => !known.has(site.span.to) && isAwkward(site));
  const measure = (interpretation: Interpretation): AnswerProgress => ({
    finishes: !interpretation.stop,
    steps: interpretation.interpreter.trace.progress,
    needs: interpretation.interpreter.unknowns.needs.size,
    awkwardSplits: awkward(interpretation).length,
  });
  const runWith = (suggestions: Suggestions): SuggestedRun => {
    passes++;
    const answers = new Map(setup.answers);
    for (const [key, suggestion] of suggestions)
      answers.set(key, answerOf(suggestion, needs.get(key)?.text ?? key));
    return { interpretation: interpretOnce({ ...setup, answers }), needs, suggestions };
  };
  const improve = (run: SuggestedRun): SuggestedRun | undefined => {
    const { interpretation, suggestions } = run;
    const fresh = [...interpretation.interpreter.unknowns.needs].filter(([key]) => !suggestions.has(key));
    for (const [key, need] of fresh) needs.set(key, need);
    const added = fresh.map(([key, need]) => [key, firstSuggestion(need)] as const);
    if (added.length > 0) return runWith(new Map([...suggestions, ...added]));
    const site = interpretation.stop ? interpretation.stop.site : awkward(interpretation)[0];
    if (!interpretation.stop && !site) return undefined;
    for (const { key, other } of changesToTry(run, site)) {
      if (passes >= MOST_PASSES || setup.budget.steps <= floor) break;
      const trial = runWith(new Map(suggestions).set(key, other));
      if (isBetter(measure(trial.interpretation), measure(interpretation))) return trial;
    }
    return undefined;
  };
  let best: SuggestedRun = { interpretation: first, needs, suggestions: new Map() };
  for (let next = improve(best); next; next = passes < MOST_PASSES ? improve(best) : undefined) best = next;
  return best;
}
