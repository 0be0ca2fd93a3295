import type { Axis } from "../../core/axes/axis";
import type { Span } from "../../core/span";
import { type DType, isDType } from "../../core/tensor/dtype";
import { checkShape, elementCount } from "../../core/tensor/shape";
import { Tensor } from "../../core/tensor/tensor";
import { givenNode } from "../../operations/given-node";
import { assumeLayout } from "../../operations/layout";
import type { TensorNode } from "../../operations/tensor-node";
import { record } from "../evaluate/tensors";
import { keyOf, type Snippet } from "../snippet";
import type { Interpreter } from "../state/interpreter";
import type { GivenAnswer } from "../state/unknowns";
import { TokenCursor } from "../syntax/cursor";
import { parseArguments, parseExpression, parseSeries } from "../syntax/expressions";
import { type Token, tokenize } from "../syntax/tokens";
import { type CallArgument, type Expression, spanOf } from "../syntax/tree";
import type { GivenLine } from "../trace";
import { toOperationValue } from "../values/operation-values";
import { unknownValue } from "../values/unknown";
import type { Value } from "../values/value";
import { takeMakeups } from "./given-axes";

const DTYPE_NAMES = new Map<string, DType>(
  Object.entries({
    float: "float32",
    double: "float64",
    half: "float16",
    long: "int64",
    int: "int32",
    bf16: "bfloat16",
    fp16: "float16",
    fp32: "float32",
  } as const),
);

/** A shape may be pasted as it is printed: `torch.Size([2, 8])`. */
const SIZE_TOKENS = ["torch", ".", "Size", "("];

export interface GivenLines {
  lines: GivenLine[];
  answers: Map<string, GivenAnswer>;
  framework?: { name: string; span: Span };
}

/** A tensor of which only the shape is known. */
export function shapedNode(
  shape: number[],
  dtype?: DType,
  names?: (string | undefined)[],
  written?: TensorNode["written"],
): TensorNode {
  checkShape(shape);
  const tensor = new Tensor({ kind: "unknown", length: elementCount(shape) }, dtype ?? "float32", shape);
  return Object.assign(assumeLayout(givenNode(tensor, undefined, names, written)), { assumedDtype: !dtype });
}

function faulty(subject: Expression, comment: Span, message: string): Value {
  return unknownValue(subject, {
    role: "tensor",
    problem: { span: spanOf(comment), message, cause: "syntax" },
  });
}

/** Makes each `?` or `...` of a shape read as a length of 1, and says which it was, by its offset. */
function standInForUnknownAxes({ tokens }: TokenCursor): Map<number, Axis["unknown"]> {
  const unknownAxes = new Map<number, Axis["unknown"]>();
  for (const token of tokens) {
    if (token.text !== "?" && token.text !== "...") continue;
    unknownAxes.set(token.from, token.text);
    Object.assign(token, { kind: "number", text: "1" });
  }
  return unknownAxes;
}

function tensorAnswer(cursor: TokenCursor, subject: Expression, comment: Token): GivenAnswer {
  const wrapped = cursor.raw(SIZE_TOKENS.indexOf("Size")).text === "Size";
  if (wrapped) cursor.place += SIZE_TOKENS.length;
  const start = cursor.next;
  const unknownAxes = standInForUnknownAxes(cursor);
  const makeups = takeMakeups(cursor);
  const axes: CallArgument[] = cursor.at("(", "[") ? parseArguments(cursor) : cursor.fail();
  const span = cursor.since(start);
  if (wrapped) cursor.expect(")");
  const name = cursor.tokens.slice(cursor.place).findLast(({ kind }) => kind === "name")?.text;
  const dtype = name === undefined || isDType(name) ? name : DTYPE_NAMES.get(name);
  const stated = axes.map(({ value }) => makeups.get(value.from));
  const make = (interpreter: Interpreter): Value => {
    if (name && !dtype) return faulty(subject, comment, `There is no dtype \`${name}\`.`);
    const lengths = axes.map(({ value }) => interpreter.evaluate(value));
    const unknowns = lengths.filter(({ kind }) => kind === "unknown");
    if (unknowns.length > 0)
      return unknownValue(subject, {
        role: "tensor",
        dependencies: unknowns.map((value) => ({ value, as: "value" })),
      });
    const shape = lengths.map((length) => (length.kind === "int" ? length.value : -1));
    if (shape.some((length) => length < 0))
      return faulty(subject, comment, "Each length in a shape must be a whole number from 0.");
    const node = shapedNode(
      shape,
      dtype,
      axes.map(({ keyword }) => keyword?.name),
      { lengths: lengths.map((length) => toOperationValue(length)), span, listed: true },
    );
    node.name = interpreter.snippet.textOf(subject);
    for (const [place, axis] of node.axes.entries()) {
      const unknown = unknownAxes.get(axes[place]?.value.from ?? -1);
      if (unknown) axis.unknown = unknown;
      axis.madeOf = stated[place];
    }
    if (unknownAxes.size > 0) {
      interpreter.trace.remark(
        comment,
        "Axes written as `?` or `...` are not known. Where a number is needed, each counts as one axis of length 1.",
      );
    }
    record(interpreter, node, comment);
    return { kind: "tensor", node };
  };
  return { make, stated: makeups.size > 0 ? { makeups: stated, line: spanOf(comment) } : undefined };
}

function readLine(snippet: Snippet, cursor: TokenCursor, comment: Token, givens: GivenLines): void {
  const subject = parseExpression(cursor);
  // Anything else is prose that happens to begin with the word.
  if (!cursor.at(":", "=")) return;
  const text = snippet.textOf(subject);
  const isTensor = cursor.take().text === ":";
  givens.lines.push({ text, span: { from: comment.from, to: comment.from + comment.text.trimEnd().length } });
  if (text === "framework" && !isTensor) {
    givens.framework = {
      name: comment.text.slice(cursor.raw().from - comment.from).replace(/#.*|["'\s]/g, ""),
      span: spanOf(comment),
    };
    return;
  }
  const form = isTensor
    ? `a shape in brackets, as in \`# given ${text}: (2, 8)\``
    : `a value, as in \`# given ${text} = 4\``;
  const answer: GivenAnswer = {
    make: () => faulty(subject, comment, `This line cannot be read. It takes ${form}.`),
  };
  givens.answers.set(keyOf(text), answer);
  if (isTensor) Object.assign(answer, tensorAnswer(cursor, subject, comment));
  else {
    const value = parseSeries(cursor);
    if (cursor.at("", ";")) answer.make = (interpreter) => interpreter.evaluate(value);
  }
}

/** Opened data, with the names and factors that its `# given` line has for the axes, as far as they fit. */
function openedAnswer(name: string, tensor: Tensor, written: GivenAnswer | undefined): GivenAnswer {
  const make = (interpreter: Interpreter): Value => {
    const { nodes } = interpreter.trace;
    const value = written?.make(interpreter);
    const described = value?.kind === "tensor" ? value.node : undefined;
    if (described && nodes.at(-1) === described) nodes.pop();
    const names =
      described?.axes.length === tensor.shape.length ? described.axes.map((axis) => axis.name) : [];
    const node = Object.assign(givenNode(tensor, undefined, names), { name, span: described?.span });
    for (const [place, axis] of node.axes.entries()) {
      const stated = described?.axes[place];
      if (stated?.length === axis.length) axis.madeOf = stated.madeOf;
    }
    nodes.push(node);
    return { kind: "tensor", node };
  };
  return { make, overrides: true };
}

/** The snippet's `# given` lines, overridden by opened tensors. A line that cannot be read matters only if it is needed. */
export function readGivens(snippet: Snippet, tensors: Record<string, Tensor> = {}): GivenLines {
  const givens: GivenLines = { lines: [], answers: new Map() };
  for (const comment of snippet.givens) {
    const skipped = comment.text.indexOf("given") + "given".length;
    const cursor = new TokenCursor(
      tokenize(comment.text.slice(skipped), snippet.javascript, comment.from + skipped).tokens,
      false,
    );
    cursor.attempt(() => readLine(snippet, cursor, comment, givens));
  }
  for (const [text, tensor] of Object.entries(tensors))
    givens.answers.set(keyOf(text), openedAnswer(text, tensor, givens.answers.get(keyOf(text))));
  return givens;
}
