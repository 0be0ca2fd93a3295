// `raise` and `try`.

import { Refusal } from "../../core/refusal";
import type { Span } from "../../core/span";
import type { Interpreter } from "../state/interpreter";
import { type Jump, StopSignal } from "../state/signals";
import { STEPS_PER_THROW } from "../state/step-budget";
import { type BlockBranch, type Expression, lastName, type Statement, spanOf } from "../syntax/tree";
import type { AssumedPath } from "../trace";
import { forgetChanges, speculate } from "../unknowns/unknown-paths";
import { instanceOf, instanceValue, isSnippetClass } from "../values/objects";
import type { Value } from "../values/value";
import { assign, assignUnknown } from "./assign";
import { executeDelete } from "./change-items";
import { executeAssumed, holdsSplit, noteUnreached } from "./conditions";
import { ancestryOfClass, ancestryOfPath } from "./objects/ancestry";
import { anyOf, derivesFrom } from "./objects/type-checks";
import { hasKnownAncestry } from "./python/special-methods";

export type Raised = StopSignal & { stop: { refusal: Refusal } };

function isRaised(error: unknown): error is Raised {
  return error instanceof StopSignal && error.stop.refusal?.raises !== undefined;
}

/** A `raise` or a failed `assert` stops the snippet only where it is certain to run. */
export function raiseAt(interpreter: Interpreter, statement: Statement<"jump">, signal: StopSignal): Jump {
  const { paths, stack } = interpreter;
  // Outside any block, a `raise` is the rest of an `if` that was cut off.
  const isEdge = statement.word === "raise" && stack.enclosing === undefined;
  if ((paths.isCertain || stack.catching > 0) && !isEdge) throw signal;
  return { word: "raise", statement };
}

export function signalFor(statement: Statement, raises: string, message: string, error?: Value): StopSignal {
  return new StopSignal(
    { span: spanOf(statement), message, refusal: new Refusal(raises, "other", message) },
    error,
  );
}

export function executeRaise(interpreter: Interpreter, statement: Statement<"jump">): Jump {
  const { value } = statement;
  const message = "The snippet raises this error itself.";
  if (!value)
    return raiseAt(
      interpreter,
      statement,
      interpreter.stack.handling ?? signalFor(statement, "Exception", message),
    );
  const written = interpreter.evaluate(value);
  const error =
    written.kind === "class" || written.kind === "path" ? instanceValue(ancestryOfClass(written)) : written;
  const [type] = instanceOf(error)?.ancestry ?? [];
  const name = isSnippetClass(type)
    ? type.name
    : (type?.split(".").at(-1) ?? lastName(value.type === "call" ? value.base : value));
  return raiseAt(
    interpreter,
    statement,
    signalFor(statement, name || "Exception", message, error.kind === "instance" ? error : undefined),
  );
}

export function errorOf({ error, stop }: Raised): Value & { kind: "instance" } {
  if (error?.kind === "instance") return error;
  const ancestry = ancestryOfPath(stop.refusal.raises ?? "");
  return instanceValue(hasKnownAncestry(ancestry) ? ancestry : [...ancestry, ...ancestryOfPath("Exception")]);
}

/** Whether one of some classes, as written after `except`, catches an error. Undefined when that cannot be told. */
function catches(
  interpreter: Interpreter,
  written: Expression | undefined,
  raised: Raised,
): boolean | undefined {
  if (!written) return true;
  if (written.type === "group") return catches(interpreter, written.operand, raised);
  if (written.type === "tuple") return anyOf(written.items.map((item) => catches(interpreter, item, raised)));
  const { ancestry } = errorOf(raised).instance;
  const type = interpreter.evaluate(written);
  // A library's error goes by its last name here, as `np.exceptions.AxisError` does.
  if (type.kind !== "class" && ancestry.includes(lastName(written))) return true;
  const isForeign = type.kind === "unknown" || (type.kind === "path" && type.path.includes("."));
  return isForeign && hasKnownAncestry(ancestry) ? false : derivesFrom(ancestry, type);
}

export function noteCaught({ trace }: Interpreter, { stop }: Raised): void {
  trace.remark(stop.span, `This raises ${stop.refusal.raises}, which the snippet catches.`);
  if (stop.site) trace.nearMiss = stop;
}

/** Runs a block. It gives what the block raised in place of throwing it. */
export function runGuarded(
  interpreter: Interpreter,
  body: Statement[],
  mayCatch: boolean,
): { jump?: Jump; raised?: Raised } {
  const { stack } = interpreter;
  const { statement } = stack;
  stack.catching += Number(mayCatch);
  try {
    return { jump: interpreter.execute(body) };
  } catch (error) {
    if (!isRaised(error)) throw error;
    interpreter.budget.spend(STEPS_PER_THROW);
    interpreter.trace.show();
    stack.statement = statement;
    return { raised: error };
  } finally {
    stack.catching -= Number(mayCatch);
  }
}

function handle(interpreter: Interpreter, handlers: BlockBranch[], raised: Raised): Jump | undefined {
  const { stack, paths } = interpreter;
  for (const { condition, target, body, header } of handlers) {
    const isCaught = catches(interpreter, condition, raised);
    if (isCaught === false) continue;
    if (!isCaught)
      paths.assume({
        span: header,
        message: `It is not known whether this catches ${raised.stop.refusal.raises}, so it was taken to.`,
      });
    noteCaught(interpreter, raised);
    if (target) assign(interpreter, target, errorOf(raised), false);
    const outer = stack.handling;
    stack.handling = raised;
    try {
      return interpreter.execute(body);
    } finally {
      stack.handling = outer;
      // Python unsets the name at the end of the handler.
      if (target) executeDelete(interpreter, target);
    }
  }
  throw raised;
}

function endsInRaise({ body }: BlockBranch): boolean {
  const last = body.at(-1);
  return last?.type === "jump" && last.word === "raise";
}

/** After a body in which something unknown may have raised, at any point since `mark`. */
function followPossibleHandlers(
  interpreter: Interpreter,
  statement: Statement<"try">,
  { mark, siteCount }: { mark: number; siteCount: number },
  jump: Jump | undefined,
): Jump | undefined {
  const handlers = statement.handlers.filter((handler) => !endsInRaise(handler));
  const assuming = (header: Span, outcome: string): AssumedPath => ({
    span: spanOf(header),
    message: `It is not known whether the \`try\` before this raises, so it was taken ${outcome}.`,
  });
  const runHandler = ({ target, body }: BlockBranch): Jump | undefined => {
    forgetChanges(interpreter, mark);
    if (target) assignUnknown(interpreter, target);
    return executeAssumed(interpreter, body);
  };
  const finish = (): Jump | undefined => jump ?? interpreter.execute(statement.otherwise);
  const [first] = handlers;
  if (!first) return finish();
  if (holdsSplit(interpreter, statement.body) || holdsSplit(interpreter, statement.otherwise)) {
    interpreter.paths.assume(assuming(first.header, "not to"));
    for (const site of interpreter.trace.sites.slice(siteCount))
      site.assumedPaths = interpreter.paths.restsOn();
    return finish();
  }
  const withSplit = handlers.find(({ body }) => holdsSplit(interpreter, body));
  if (withSplit) {
    interpreter.paths.assume(assuming(withSplit.header, "to"));
    return runHandler(withSplit);
  }
  return speculate(interpreter, [
    ...handlers.map((handler) => ({
      run: () => runHandler(handler),
      assumptions: [assuming(handler.header, "to")],
    })),
    { run: finish, assumptions: [assuming(first.header, "not to")] },
  ]);
}

function runBodyAndHandlers(interpreter: Interpreter, statement: Statement<"try">): Jump | undefined {
  const { body, handlers, otherwise } = statement;
  const { paths, changes, trace } = interpreter;
  const { mark } = changes;
  const { unknownSteps } = paths;
  const siteCount = trace.sites.length;
  const { jump, raised } = runGuarded(interpreter, body, handlers.length > 0);
  const isCertain = paths.unknownSteps === unknownSteps;
  if (raised) {
    // Something unknown may have raised earlier, before all that was changed since.
    if (!isCertain) forgetChanges(interpreter, mark);
    return handle(interpreter, handlers, raised);
  }
  if (!isCertain) return followPossibleHandlers(interpreter, statement, { mark, siteCount }, jump);
  for (const handler of handlers) noteUnreached(interpreter, handler, "nothing before this raises");
  return jump ?? interpreter.execute(otherwise);
}

export function executeTry(interpreter: Interpreter, statement: Statement<"try">): Jump | undefined {
  let jump: Jump | undefined;
  try {
    jump = runBodyAndHandlers(interpreter, statement);
  } catch (error) {
    const leaving = isRaised(error) ? interpreter.execute(statement.last) : undefined;
    if (leaving) return leaving;
    throw error;
  }
  return interpreter.execute(statement.last) ?? jump;
}
