import type { Span } from "../../core/span";
import type { Framework } from "../../frameworks/types";
import type { Snippet } from "../snippet";
import type { Expression, Statement } from "../syntax/tree";
import type { Budget } from "../trace";
import type { PassedArguments, Value } from "../values/value";
import { CallStack } from "./call-stack";
import { Changes } from "./changes";
import { type ChosenRank, Devices } from "./devices";
import { PathCertainty } from "./path-certainty";
import { Scopes } from "./scopes";
import type { Jump } from "./signals";
import { StepBudget } from "./step-budget";
import { TraceWriter } from "./trace-writer";
import { type GivenAnswer, Unknowns } from "./unknowns";

export interface InterpreterSetup {
  snippet: Snippet;
  answers: Map<string, GivenAnswer>;
  budget: Budget;
  /** Set to follow the snippet as one rank does. */
  rank?: ChosenRank;
  /** How many devices JAX is taken to have, where the snippet does not say. */
  deviceCount?: number;
  followsSteps: boolean;
  checksReshapes: boolean;
  /** The functions to read for their reshapes, if nothing else is there to show. */
  reshaping: Set<Span>;
  /** Whose methods a tensor has when nothing made it, and whether that is a guess. */
  defaultFramework: { framework: Framework; assumed: boolean };
  /** A constructor that nothing calls does not get its defaults of None, True and False. */
  leavesSwitchesUnknown?: boolean;
  /** The file is read as a module that is imported, so that its `if __name__ == "__main__":` block does not run. */
  isImported?: boolean;

  // Every part of the interpreter calls back into these, so they are passed in and not imported.
  evaluate(interpreter: Interpreter, expression: Expression): Value;
  execute(interpreter: Interpreter, block: Statement[]): Jump | undefined;
  call(interpreter: Interpreter, callee: Value, given: PassedArguments, expression: Expression): Value;
  findAttribute(
    interpreter: Interpreter,
    owner: Value,
    name: string,
    expression: Expression,
  ): Value | undefined;
}

/** The state while a snippet is followed once, divided by job. */
export class Interpreter {
  readonly snippet: Snippet;
  readonly stack = new CallStack();
  readonly paths = new PathCertainty();
  readonly changes: Changes;
  readonly scopes: Scopes;
  readonly budget: StepBudget;
  readonly unknowns: Unknowns;
  readonly trace: TraceWriter;
  readonly devices: Devices;

  constructor(readonly setup: InterpreterSetup) {
    this.snippet = setup.snippet;
    this.devices = new Devices(setup.rank);
    this.budget = new StepBudget(setup.budget);
    this.changes = new Changes(this.budget, () => !this.paths.isCertain || this.stack.catching > 0);
    this.scopes = new Scopes(this.stack, this.changes, this.paths);
    this.unknowns = new Unknowns(setup.snippet, setup.answers, this.scopes, (answer) => answer.make(this));
    this.trace = new TraceWriter(setup.snippet.source, this.stack, this.budget);
  }

  evaluate(expression: Expression): Value {
    return this.setup.evaluate(this, expression);
  }

  execute(block: Statement[]): Jump | undefined {
    return this.setup.execute(this, block);
  }

  call(callee: Value, given: PassedArguments, expression: Expression): Value {
    return this.setup.call(this, callee, given, expression);
  }

  /** An attribute of an object, a class or a named tuple. Undefined when we know of none by that name. */
  findAttribute(owner: Value, name: string, expression: Expression): Value | undefined {
    return this.setup.findAttribute(this, owner, name, expression);
  }
}
