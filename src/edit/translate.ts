import type { Span } from "../core/span";
import { contains } from "../core/span";
import { TokenCursor } from "../snippet/syntax/cursor";
import { parseBlock } from "../snippet/syntax/statements";
import { type Token, tokenize } from "../snippet/syntax/tokens";
import { type Expression, isStarred, type Statement } from "../snippet/syntax/tree";
import type { Trace } from "../snippet/trace";
import { applyEdits, type TextEdit, textAt } from "./text";

/** Names that one of the two languages reserves, so that a variable cannot keep them. */
const RESERVED = new Set([
  ...["var", "let", "const", "new", "this", "function", "default", "case", "switch", "delete", "do", "enum"],
  ...["export", "extends", "void", "typeof", "static", "super", "throw", "catch", "null", "true", "false"],
  ...["public", "private", "package", "interface", "arguments", "eval", "Math", "tf"],
  ...["lambda", "from", "is", "not", "and", "or", "def", "del", "pass", "as", "global", "raise", "assert"],
]);

/** On numbers these mean the same in both languages. `%` does not, for negative ones. */
const SHARED_OPERATORS = new Set(["+", "-", "*", "/", "**"]);

/** What the snippet does cannot be said in the other language, or not with certainty. */
class Untranslatable extends Error {}

/** An operator may be kept only between numbers: `[1] * 3` and `q + k` mean something else in JavaScript. */
type ValueKind = "number" | "shape" | "other";

interface Translated {
  text: string;
  kind: ValueKind;
}

/**
 * A snippet of simple assignments, moved from Python to JavaScript or back, without its imports.
 * `ready` is the code in it that is already written for the other language. Undefined if any line cannot be moved.
 */
export function translate(source: string, into: Trace["language"], ready: string[]): string | undefined {
  try {
    return new Translator(source, into === "javascript", ready).snippet();
  } catch (error) {
    if (error instanceof Untranslatable) return undefined;
    throw error;
  }
}

function giveUp(): never {
  throw new Untranslatable();
}

class Translator {
  private readonly variables = new Map<string, ValueKind>();

  constructor(
    private readonly source: string,
    private readonly toJavaScript: boolean,
    private readonly ready: string[],
  ) {}

  snippet(): string {
    const { tokens, comments } = tokenize(this.source, !this.toJavaScript);
    const statements = parseBlock(new TokenCursor(tokens, !this.toJavaScript));
    if (comments.some((comment) => statements.some((statement) => contains(statement, comment)))) giveUp();
    const edits = [
      ...statements.map((each) => this.statement(each)),
      ...comments.map((each) => this.comment(each)),
    ];
    return applyEdits(this.source, edits).trimStart();
  }

  private comment(span: Token): TextEdit {
    const words = /^(?:#|\/\/)(.*)$/.exec(span.text)?.[1] ?? giveUp();
    return { span, text: (this.toJavaScript ? "//" : "#") + words };
  }

  private statement(statement: Statement): TextEdit {
    const span = this.withPunctuation(statement);
    if (statement.type === "import") return { span, text: "" };
    if (statement.type !== "assign" || statement.targets.length > 1) giveUp();
    const [target] = statement.targets;
    const value = this.expression(statement.value);
    const names = target && this.target(target, statement.value, value.kind);
    if (!this.toJavaScript) return { span, text: names ? `${names} = ${value.text}` : value.text };
    return { span, text: names ? `const ${names} = ${value.text};` : `${value.text};` };
  }

  /** A statement's span leaves out `const` and a closing `;`. An import takes its line break along. */
  private withPunctuation({ type, from, to }: Statement): Span {
    const lineStart = this.source.lastIndexOf("\n", from) + 1;
    if (!/^\s*((const|let|var)\s+)?$/.test(this.source.slice(lineStart, from))) giveUp();
    const ending = type === "import" ? /^;?[ \t]*\r?\n?/ : /^;?/;
    return { from: lineStart, to: to + (ending.exec(this.source.slice(to))?.[0].length ?? 0) };
  }

  private target(target: Expression, value: Expression, kind: ValueKind): string {
    if (target.type !== "tuple" && target.type !== "list") return this.declare(target, kind);
    const entries = value.type === "tuple" || value.type === "list" ? value.items : [];
    const kinds = entries.map((entry) => this.expression(entry).kind);
    const names = target.items.map((item, place) => {
      if (!isStarred(item))
        return this.declare(item, kind === "shape" ? "number" : (kinds[place] ?? "other"));
      if (place < target.items.length - 1) giveUp();
      return (this.toJavaScript ? "..." : "*") + this.declare(item.operand, "other");
    });
    return this.toJavaScript || names.length === 1 ? `[${names.join(", ")}]` : names.join(", ");
  }

  private declare(target: Expression, kind: ValueKind): string {
    if (target.type !== "name" || !/^\w+$/.test(target.name)) giveUp();
    if (RESERVED.has(target.name) || this.variables.has(target.name)) giveUp();
    this.variables.set(target.name, kind);
    return target.name;
  }

  private expression(expression: Expression, isOperand = false): Translated {
    const text = textAt(this.source, expression);
    switch (expression.type) {
      case "constant":
        return { text, kind: /^[\d.]/.test(text) ? "number" : giveUp() };
      case "name":
        return { text, kind: this.variables.get(expression.name) ?? "other" };
      case "group": {
        const inner = this.expression(expression.operand);
        return { ...inner, text: `(${inner.text})` };
      }
      case "list":
      case "tuple":
        return {
          text: `[${expression.items.map((item) => this.expression(item).text).join(", ")}]`,
          kind: "other",
        };
      case "unary":
        if (expression.operator !== "-" || expression.operand.type === "binary") giveUp();
        return { text: `-${this.number(expression.operand)}`, kind: "number" };
      case "binary":
        return { text: this.arithmetic(expression), kind: "number" };
      case "attribute":
        return expression.name === "shape"
          ? { text: `${this.expression(expression.base).text}.shape`, kind: "shape" }
          : giveUp();
      case "index": {
        const base = this.expression(expression.base);
        // A negative index counts from the end only in Python.
        if (base.kind !== "shape" || expression.index.type !== "constant") giveUp();
        return { text: `${base.text}[${this.number(expression.index)}]`, kind: "number" };
      }
      case "call":
        return this.call(expression, isOperand);
      default:
        return giveUp();
    }
  }

  private number(expression: Expression): string {
    const { text, kind } = this.expression(expression, true);
    return kind === "number" ? text : giveUp();
  }

  private arithmetic({ base, operator, right }: Expression<"binary">): string {
    const operands = [base, right].map((operand) => this.number(operand));
    if (operator === "//") return `Math.floor(${operands.join(" / ")})`;
    return SHARED_OPERATORS.has(operator) ? operands.join(` ${operator} `) : giveUp();
  }

  private call(call: Expression<"call">, isOperand: boolean): Translated {
    const callee = textAt(this.source, call.base);
    const [only, ...others] = call.arguments;
    const operand = only && !only.keyword && others.length === 0 ? only.value : undefined;
    if (callee === "Math.floor" && operand?.type === "binary" && operand.operator === "/") {
      const quotient = `${this.number(operand.base)} // ${this.number(operand.right)}`;
      return { text: isOperand ? `(${quotient})` : quotient, kind: "number" };
    }
    if (operand && callee === (this.toJavaScript ? "int" : "Math.trunc"))
      return {
        text: `${this.toJavaScript ? "Math.trunc" : "int"}(${this.expression(operand).text})`,
        kind: "number",
      };
    if (callee === (this.toJavaScript ? "print" : "console.log")) {
      const values = call.arguments.map(({ keyword, value }) =>
        keyword ? giveUp() : this.expression(value).text,
      );
      return { text: `${this.toJavaScript ? "console.log" : "print"}(${values.join(", ")})`, kind: "other" };
    }
    const text = textAt(this.source, call);
    return this.ready.some((code) => code.includes(text))
      ? { text: this.readyCode(call), kind: "other" }
      : giveUp();
  }

  /** Code for the other language stays as it is, but for the user's own arithmetic within it, such as a length. */
  private readyCode(expression: Expression): string {
    const isFloor = expression.type === "call" && textAt(this.source, expression.base).startsWith("Math.");
    if (expression.type === "binary" || isFloor) return this.expression(expression).text;
    const edits = partsOf(expression).map((part) => ({
      span: { from: part.from - expression.from, to: part.to - expression.from },
      text: this.readyCode(part),
    }));
    return applyEdits(textAt(this.source, expression), edits);
  }
}

function partsOf(expression: Expression): Expression[] {
  if (expression.type === "call") return [expression.base, ...expression.arguments.map(({ value }) => value)];
  if (expression.type === "attribute") return [expression.base];
  if (expression.type === "group") return [expression.operand];
  return expression.type === "list" || expression.type === "tuple" ? expression.items : [];
}
