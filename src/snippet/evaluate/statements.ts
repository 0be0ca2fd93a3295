import { Refusal } from "../../core/refusal";
import { importedPath, moduleAlias } from "../modules";
import type { Interpreter } from "../state/interpreter";
import { type Jump, StopSignal } from "../state/signals";
import { type Expression, lastName, type Statement, spanOf } from "../syntax/tree";
import { unknownValue } from "../values/unknown";
import { NONE } from "../values/value";
import { assign, assignUnknown } from "./assign";
import { isNotFollowed } from "./attempt";
import { executeDelete } from "./change-items";
import { decide, executeIf } from "./conditions";
import { executeRaise, executeTry, raiseAt, signalFor } from "./exceptions";
import { executeLoop } from "./loops";
import { importAll, passesForOurs } from "./names";
import { defineClass, defineFunction } from "./objects/definitions";
import { executeUpdate } from "./update";
import { executeWith } from "./with-statement";

export function execute(interpreter: Interpreter, block: Statement[]): Jump | undefined {
  const outer = interpreter.stack.statement;
  for (const statement of block) {
    interpreter.stack.statement = statement;
    interpreter.stack.enclosing = outer;
    interpreter.trace.link(statement, outer);
    interpreter.budget.spend(1);
    let jump: Jump | undefined;
    try {
      jump = executeStatement(interpreter, statement);
    } catch (error) {
      if (error instanceof Refusal)
        throw new StopSignal({ span: spanOf(statement), message: error.message, refusal: error });
      if (!isNotFollowed(error)) throw error;
      // Skipping it as though it did nothing would leave stale values behind.
      throw new StopSignal({ span: spanOf(statement), message: "This line is not understood." });
    }
    // A paste from inside a function can run on into the next one, so a jump outside any ends nothing.
    if (jump && (outer || interpreter.stack.functions.length > 0)) {
      interpreter.stack.statement = outer;
      return jump;
    }
  }
  interpreter.stack.statement = outer;
  return undefined;
}

function executeStatement(interpreter: Interpreter, statement: Statement): Jump | undefined {
  if (statement.hasUnindentedBlock)
    interpreter.paths.assume({
      span: spanOf(statement),
      message: "The lines of this block are not indented, so it was taken to hold only the first of them.",
    });
  switch (statement.type) {
    case "if":
      return executeIf(interpreter, statement);
    case "loop":
      return executeLoop(interpreter, statement);
    case "with":
      return executeWith(interpreter, statement);
    case "try":
      return executeTry(interpreter, statement);
    case "jump":
      return executeJump(interpreter, statement);
    case "assign": {
      const value = interpreter.evaluate(statement.value);
      for (const target of statement.targets) assign(interpreter, target, value);
      if (statement === interpreter.snippet.statements.at(-1)) interpreter.trace.result = value;
      const [target] = statement.targets;
      noteAnnotation(interpreter, target, statement.annotation);
      const alias = value.kind === "path" && moduleAlias(value.path);
      if (alias && target?.type === "name") interpreter.trace.imports.set(alias, target.name);
      break;
    }
    case "declare":
      noteAnnotation(interpreter, statement.target, statement.annotation);
      if (interpreter.snippet.splitsIn(statement.annotation)) interpreter.evaluate(statement.annotation);
      break;
    case "update":
      executeUpdate(interpreter, statement);
      break;
    case "import":
      importNames(interpreter, statement);
      break;
    case "def":
      defineFunction(interpreter, statement);
      break;
    case "class":
      defineClass(interpreter, statement);
      break;
    case "broken":
      skipBroken(interpreter, statement);
  }
  return undefined;
}

function importNames(interpreter: Interpreter, statement: Statement<"import">): void {
  interpreter.trace.show();
  for (const { name, path: written, module } of statement.names) {
    const path = importedPath(written.replace(/\.\*$/, ""));
    const target: Expression = { type: "name", name, ...spanOf(statement) };
    // A module that we do not know may not be installed.
    if (!path) interpreter.paths.unknownSteps++;
    if (path && name === "*") importAll(interpreter, path);
    else if (path) interpreter.scopes.write(interpreter.scopes.current, name, target, { kind: "path", path });
    // Any other name is left unset, so that it is asked for where it is used. MindSpore's `ops` must not become Keras's.
    else if (module || interpreter.scopes.current.variables.has(name) || passesForOurs(name))
      interpreter.scopes.write(
        interpreter.scopes.current,
        name,
        target,
        unknownValue(target, { role: "object" }),
      );
    const alias = path && name !== "*" && moduleAlias(path);
    if (alias) interpreter.trace.imports.set(alias, name);
  }
}

function executeJump(interpreter: Interpreter, statement: Statement<"jump">): Jump | undefined {
  const { word, value } = statement;
  const { scopes, paths, changes, snippet } = interpreter;
  const items = value?.type === "tuple" ? value.items : value && [value];
  switch (word) {
    case "pass":
      return undefined;
    case "global":
    case "nonlocal":
      scopes.current.outerNames ??= new Map();
      for (const item of items ?? []) scopes.current.outerNames.set(lastName(item), word);
      return undefined;
    case "del":
      if (value) executeDelete(interpreter, value);
      return undefined;
    case "assert": {
      // In `assert (a, "message")` the whole tuple is the condition.
      const [first] = items ?? [];
      const condition = first?.from === value?.from ? first : value;
      if (!condition || decide(interpreter, condition) !== false) return undefined;
      const message = `\`${snippet.textOf(condition)}\` is false, so this assertion fails.`;
      return raiseAt(interpreter, statement, signalFor(statement, "AssertionError", message));
    }
    case "raise":
      return executeRaise(interpreter, statement);
    case "yield":
    case "yield from":
      // Only a generator that is not followed item by item comes here. Its caller may never ask for more.
      if (value) interpreter.evaluate(value);
      paths.exits.push({ jump: { word: "yield", statement }, mark: changes.mark, assumptions: [] });
      return undefined;
    default:
      return { word, value: value ? interpreter.evaluate(value) : NONE, statement };
  }
}

/** Notes an annotated name in a class's body, which may be the field of a dataclass. */
function noteAnnotation(
  { scopes }: Interpreter,
  target: Expression | undefined,
  annotation: Expression | undefined,
): void {
  if (annotation && target?.type === "name")
    scopes.current.classBody?.annotations.set(target.name, annotation);
}

/** Output that was pasted along is not valid either, but seldom names a variable. */
function namesVariable({ snippet, scopes }: Interpreter, statement: Statement): boolean {
  const words = snippet.textOf(statement).match(/\w+/g) ?? [];
  return words.some((word) => (scopes.current.find(word)?.value?.kind ?? "path") !== "path");
}

function skipBroken(interpreter: Interpreter, statement: Statement<"broken">): void {
  const problem = {
    span: spanOf(statement),
    message: `This line cannot be read: ${statement.message}.`,
    cause: "syntax" as const,
  };
  // Such a line is some arguments or parameters, so what it seems to set is merely unknown.
  const isInsideBrackets = statement.to <= interpreter.snippet.lastUnopened;
  if (interpreter.snippet.hasSplitCall && interpreter.snippet.splitsIn(statement)) {
    if (!statement.ragged && !isInsideBrackets) throw new StopSignal(problem);
    interpreter.trace.nearMiss = problem;
    interpreter.trace.remark(statement, "This line is not a whole statement, so its split was left out.");
  } else if (!statement.ragged && !isInsideBrackets && namesVariable(interpreter, statement))
    interpreter.trace.remark(statement, `This line was left out, since ${statement.message}.`);
  for (const target of statement.targets)
    assignUnknown(
      interpreter,
      target,
      isInsideBrackets ? undefined : unknownValue(target, { role: "tensor", problem }),
    );
}
