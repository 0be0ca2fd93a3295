// A reshape is worth following even where no split depends on it, since it may scramble its elements.

import { contains } from "../../core/span";
import { RESHAPE_NAMES } from "../snippet";
import type { Interpreter } from "../state/interpreter";
import type { UnfollowedReshape } from "../state/trace-writer";
import { entryAt } from "../syntax/outline";
import { ask } from "../unknowns/ask";
import { hasSiblingSlices } from "./hand-made-splits";
import { readUncalled } from "./uncalled";

/** Whether the snippet only defines things, among them a function that reshapes, and nothing in it is cut. */
export function hasOnlyReshapesToShow(interpreter: Interpreter): boolean {
  const { setup, trace, unknowns, snippet } = interpreter;
  if (setup.reshaping.size === 0 || unknowns.needs.size > 0 || hasSiblingSlices(interpreter)) return false;
  const results = [...trace.tensorStatements, ...(trace.unknownEnd ? [trace.unknownEnd.statement] : [])];
  return trace.result?.kind !== "tensor" && results.every((statement) => entryAt(snippet.outline, statement));
}

function askFor(interpreter: Interpreter, reshape: UnfollowedReshape | undefined): void {
  if (!reshape) return;
  interpreter.stack.statement = reshape.statement;
  ask(interpreter, reshape.result, "tensor");
}

/** Asks for what the first reshape of each function needs, and for the lengths that later ones lack. */
export function readReshapingFunctions(interpreter: Interpreter): void {
  const { setup, trace } = interpreter;
  trace.hasOnlyDefinitions = true;
  readUncalled(interpreter, (definition) => setup.reshaping.has(definition));
  // No one result ends such a snippet.
  trace.unknownEnd = undefined;
  trace.asksForSources = true;
  const followed = trace.nodes.filter(({ operation }) => RESHAPE_NAMES.has(operation));
  for (const definition of setup.reshaping) {
    const hasStarted = followed.some(({ span }) => span && contains(definition, span));
    const next = [...trace.unfollowedReshapes].find(
      ([call, { lacksLengths }]) => contains(definition, call) && (lacksLengths || !hasStarted),
    );
    askFor(interpreter, next?.[1]);
  }
}

/** Asks for the lengths of the first reshape that lacks nothing else. Later ones may follow from that answer. */
export function askForLengths(interpreter: Interpreter): void {
  interpreter.trace.asksForSources = true;
  askFor(
    interpreter,
    [...interpreter.trace.unfollowedReshapes.values()].find(({ lacksLengths }) => lacksLengths),
  );
}
