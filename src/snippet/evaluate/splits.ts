import { LimitError } from "../../core/limits";
import { denseTensor } from "../../core/moves/dense";
import { mixingMap } from "../../core/moves/mapped-tensor";
import { NotUnderstood, Refusal } from "../../core/refusal";
import type { Span } from "../../core/span";
import type { Pieces } from "../../core/tensor/pieces";
import { axesOf } from "../../core/tensor/shape";
import { frameworkOf, shortName } from "../../frameworks/registry";
import type { Invoked } from "../../frameworks/split-calls/invoke";
import { pieceNode } from "../../frameworks/split-calls/piece-node";
import type { Call } from "../../frameworks/types";
import { givenNode } from "../../operations/given-node";
import { checkUnchanged, latest, stepNode, type TensorNode } from "../../operations/tensor-node";
import { Unknowable } from "../../operations/value";
import type { Interpreter } from "../state/interpreter";
import { StopSignal } from "../state/signals";
import { STEPS_PER_SPLIT } from "../state/step-budget";
import { isStarred, spanOf } from "../syntax/tree";
import type { SplitSite, WrittenSplit } from "../trace";
import { LazySequence } from "../values/lazy-sequence";
import { toOperationValue } from "../values/operation-values";
import { unknownValue } from "../values/unknown";
import { lazy, type Value, valuesPassed } from "../values/value";
import { noteSlice } from "./hand-made-splits";
import { PIECES } from "./python/sequences";
import type { SplitCall } from "./split-arguments";
import { askForUnknowns, boundInput, invokeSplit, withValuesAsked } from "./split-arguments";
import { chargeFor, failureSpan, frameworkOfNode, record } from "./tensors";
import { intendedUnpacking } from "./unpacking";

/** Past this many splits, a call that has run before replaces the latest. */
const LISTED_SITES = 1000;

function piecesValue(interpreter: Interpreter, site: SplitSite, call: Call, pieces: Pieces): LazySequence {
  const made = new Map<number, Value>();
  const { gradEnabled } = interpreter.stack;
  const { id, tensorsFrom } = frameworkOf(call);
  const at = (index: number): Value => {
    const earlier = made.get(index);
    if (earlier) return earlier;
    chargeFor(interpreter, site.input);
    const node = pieceNode(site.input, pieces, index, -1, call, gradEnabled);
    node.framework = tensorsFrom ? (node.framework ?? tensorsFrom) : id;
    interpreter.trace.siteOf.set(node, site);
    interpreter.trace.pieces.push(node);
    record(interpreter, node, site.span);
    made.set(index, { kind: "tensor", node });
    return at(index);
  };
  return new LazySequence(pieces.length, at, site);
}

function inputOf(
  interpreter: Interpreter,
  split: SplitCall,
  { call, request }: Invoked,
): { node: TensorNode; span: Span } {
  const values = valuesPassed(split);
  const first = boundInput(call, split) ?? values[0];
  const value = first?.kind === "tensor" || request ? first : values.find(({ kind }) => kind === "tensor");
  const span = value?.origin?.span ?? spanOf(split.expression);
  if (value?.kind === "tensor") {
    const node = latest(value.node);
    record(interpreter, node, span);
    return { node, span };
  }
  if (!request) throw new NotUnderstood(`\`${call.path}\` is given no tensor to split.`);
  const node = Object.assign(givenNode(request.input, frameworkOf(call).id), {
    operation: "literal",
    fill: "literal",
  });
  record(interpreter, node, span);
  return { node, span };
}

function asWritten({ expression, method, written }: SplitCall, call: Call): WrittenSplit {
  const callee = expression.base;
  return {
    call,
    span: spanOf(expression),
    calleeSpan: method ? { from: callee.to - shortName(call).length, to: callee.to } : spanOf(callee),
    method: Boolean(method),
    arguments: written.map((argument) => ({ ...argument, value: toOperationValue(argument.value) })),
  };
}

/** Lists a split that has to wait for an answer, since its text alone may show that it cannot run. */
function notePending(interpreter: Interpreter, split: SplitCall, call: Call): void {
  const { expression, method } = split;
  // What is behind a star may be any number of arguments.
  if (method?.missing || expression.arguments.some(({ value }) => isStarred(value))) return;
  interpreter.trace.pendingSplits.set(expression, {
    ...asWritten(split, call),
    call,
    frameworkAssumed: Boolean(method) && interpreter.setup.defaultFramework.assumed,
    isCertain: interpreter.paths.isCertain && interpreter.stack.catching === 0,
  });
}

/** The rows in an order that we do not know, so that no picture says which of them a piece gets. */
function shuffledRows(interpreter: Interpreter, source: TensorNode, span: Span): TensorNode {
  const { shape, dtype } = source.tensor;
  const node = stepNode(
    [source],
    { tensor: denseTensor(shape, dtype), maps: [mixingMap(axesOf(shape))] },
    { framework: source.framework, operation: "shuffle", gradEnabled: false },
  );
  record(interpreter, node, span);
  interpreter.trace.remark(
    span,
    "The rows are shuffled first, so this shows how many each piece gets, and not which.",
  );
  return node;
}

function perform(interpreter: Interpreter, split: SplitCall, invoked: Invoked): Value {
  const { expression, method } = split;
  const { call, request } = invoked;
  const { node: written, span: inputSpan } = inputOf(interpreter, split, invoked);
  const input = call.shuffles ? shuffledRows(interpreter, written, expression) : written;
  if (interpreter.stack.gradEnabled) checkUnchanged(input);
  const framework = frameworkOfNode(interpreter, input);
  const outcome = method?.missing
    ? new Refusal(
        "AttributeError",
        "no-method",
        `A tensor of ${framework.title} has no method \`${shortName(call)}\`.`,
      )
    : invoked.outcome;
  const { defaultFramework } = interpreter.setup;
  const site: SplitSite = {
    input,
    inputSpan,
    request,
    outcome,
    pieceNames: new Map(),
    statementFrom: interpreter.trace.lineStart(interpreter.stack.statement ?? expression),
    assumed: false,
    assumedPaths: interpreter.paths.restsOn(),
    frameworkAssumed: Boolean(method) && defaultFramework.assumed && framework === defaultFramework.framework,
    ...asWritten(split, call),
  };
  if (interpreter.trace.sites.length >= LISTED_SITES && interpreter.trace.splitCalls.has(expression)) {
    interpreter.budget.spend(STEPS_PER_SPLIT);
    interpreter.trace.sites.pop();
  }
  interpreter.trace.splitCalls.add(expression);
  interpreter.trace.sites.push(site);
  interpreter.trace.show();
  if (outcome instanceof Refusal) {
    site.unpacking = intendedUnpacking(interpreter, expression);
    throw new StopSignal({
      span: failureSpan(interpreter, expression),
      message: outcome.message,
      refusal: outcome,
      site,
    });
  }
  interpreter.trace.progress++;
  const pieces = piecesValue(interpreter, site, call, outcome);
  if (!call.single) return lazy(pieces, call.givesTuple ? "tuple" : PIECES);
  const piece = pieces.at(0);
  noteSlice(
    interpreter,
    { kind: "tensor", node: input, origin: { span: inputSpan } },
    outcome.axis,
    piece,
    expression,
    site,
  );
  return piece;
}

/** Runs a split call, or asks for what it needs. */
export function runSplit(interpreter: Interpreter, written: SplitCall): Value {
  const { variants, expression } = written;
  const [call] = variants;
  if (!call) return unknownValue(expression);
  interpreter.budget.spend(STEPS_PER_SPLIT);
  try {
    const split = withValuesAsked(interpreter, written, call);
    const dependencies = askForUnknowns(interpreter, split, call);
    if (dependencies.length === 0) return perform(interpreter, split, invokeSplit(interpreter, split));
    notePending(interpreter, split, call);
    return unknownValue(expression, { role: call.single ? "tensor" : "pieces", dependencies });
  } catch (error) {
    if (!(error instanceof Unknowable || error instanceof NotUnderstood || error instanceof LimitError))
      throw error;
    throw new StopSignal({ span: spanOf(expression), message: error.message });
  }
}
