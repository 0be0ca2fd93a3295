import { formatCount } from "../../core/words";
import type { Interpreter } from "../state/interpreter";
import type { Jump } from "../state/signals";
import { type Expression, type Statement, spanOf } from "../syntax/tree";
import type { AssumedPath } from "../trace";
import { forgetChanges, joinExits, mayRun, speculate } from "../unknowns/unknown-paths";
import { roleOf, unknownValue } from "../values/unknown";
import type { Value } from "../values/value";
import { assign, assignUnknown } from "./assign";
import { ifFollowed } from "./attempt";
import { decide, executeAssumed, holdsSplit } from "./conditions";
import { iteratorOf, nextItem } from "./python/iteration";
import { isTooLong } from "./python/sequences";

/** Each round can make more variables unknown, as in `a = b; b = c; c += 1`. */
const MOST_SPECULATED_ROUNDS = 5;

/** What a loop's variable is when it goes through something unknown. */
export function unknownItem(iterable: Value, expression: Expression): Value | undefined {
  return roleOf(iterable) === "pieces"
    ? unknownValue(expression, { role: "tensor", dependencies: [{ value: iterable }] })
    : undefined;
}

export function assumeOneRound(subject: Expression): AssumedPath {
  return { span: spanOf(subject), message: "How often this loop runs is not known, so it was run once." };
}

/** Follows a loop that runs an unknown number of times. */
function runUnknownLoop(
  interpreter: Interpreter,
  { target, subject, body, otherwise }: Statement<"loop">,
  iterable?: Value,
): void {
  const { changes, paths } = interpreter;
  const round = (): Jump | undefined => {
    const exitCount = paths.exits.length;
    if (target) assignUnknown(interpreter, target, iterable && unknownItem(iterable, subject), iterable);
    const jump = executeAssumed(interpreter, body);
    joinExits(interpreter, exitCount, ["break", "continue"]);
    return jump?.word === "return" ? jump : undefined;
  };
  const assumption = assumeOneRound(subject);
  if (holdsSplit(interpreter, body)) {
    paths.assume(assumption);
    const { mark } = changes;
    round();
    forgetChanges(interpreter, mark);
  } else {
    for (let count = 0, spreads = true; spreads && count < MOST_SPECULATED_ROUNDS; count++) {
      const { mark } = changes;
      const skipping = {
        span: assumption.span,
        message: "It is not known whether this loop reaches its `return`, so it was taken not to.",
      };
      speculate(interpreter, [
        { run: round, assumptions: [assumption] },
        { run: () => undefined, assumptions: [skipping] },
      ]);
      spreads = [...changes.since(mark).variables].some(
        ([{ value }, [before]]) => before && before.kind !== "unknown" && value?.kind === "unknown",
      );
    }
  }
  if (otherwise.length > 0) mayRun(interpreter, () => interpreter.execute(otherwise), [assumption]);
}

/** Sets up the next round of a loop, and says whether there is one. Undefined when that cannot be told. */
type NextRound = () => boolean | undefined;

function runRounds(
  interpreter: Interpreter,
  loop: Statement<"loop">,
  nextRound: NextRound,
  iterable?: Value,
): Jump | undefined {
  const { paths, budget, stack } = interpreter;
  const exitCount = paths.exits.length;
  let jump: Jump | undefined;
  let goesOn: boolean | undefined;
  do {
    budget.spend(1);
    stack.statement = loop;
    // A `while` that may have been left already may also be one that never ends otherwise.
    goesOn = !loop.target && paths.exits.length > exitCount ? undefined : nextRound();
    const roundExits = paths.exits.length;
    jump = goesOn ? interpreter.execute(loop.body) : undefined;
    joinExits(interpreter, roundExits, ["continue"]);
  } while (goesOn && (!jump || jump.word === "continue"));
  if (goesOn === undefined) runUnknownLoop(interpreter, loop, iterable);
  if (goesOn === false) jump = interpreter.execute(loop.otherwise);
  else if (jump?.word === "break") jump = undefined;
  if (joinExits(interpreter, exitCount, ["break"]).length === 0 || !jump) return jump;
  // The loop may have been left before it came to this jump.
  paths.exits.push({ jump, mark: interpreter.changes.mark, assumptions: [assumeOneRound(loop.subject)] });
  return undefined;
}

export function executeLoop(interpreter: Interpreter, loop: Statement<"loop">): Jump | undefined {
  const { target, subject, body } = loop;
  if (!target) return runRounds(interpreter, loop, () => decide(interpreter, subject));
  const iterable = interpreter.evaluate(subject);
  let iterator = ifFollowed(interpreter, () => iteratorOf(interpreter, iterable, subject));
  if (iterator?.source && isTooLong(interpreter, iterator.source)) {
    interpreter.trace.remark(
      subject,
      `This loop over ${formatCount(iterator.source.length)} items is too long to follow.`,
    );
    if (!holdsSplit(interpreter, body)) iterator = undefined;
  }
  const nextRound = (): boolean | undefined =>
    ifFollowed(interpreter, () => {
      const item = iterator && nextItem(interpreter, iterable, iterator);
      if (item) assign(interpreter, target, item, false);
      return iterator && item !== undefined;
    });
  const jump = runRounds(interpreter, loop, nextRound, iterable);
  // Python closes a generator as soon as nothing refers to it.
  if (subject.type === "call") iterator?.close?.();
  return jump;
}
