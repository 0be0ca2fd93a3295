import type { Span } from "../../core/span";
import type { ConstantValue } from "../values/value";

export interface CallArgument {
  value: Expression;
  keyword?: { name: string; span: Span };
}

export interface FunctionParameter {
  target: Expression<"name">;
  /** 1 for `*args` and 2 for `**kwargs`. */
  stars: number;
  annotation?: Expression;
  fallback?: Expression;
  /** Set when it stands before a `/`, or after a `*`. */
  only?: "position" | "keyword";
}

export interface ComprehensionClause {
  target: Expression;
  iterable: Expression;
  conditions: Expression[];
}

/** What stands between an f-string's braces. */
export interface TextField {
  value: Expression;
  /** What follows the `!` and the `:`. */
  conversion: string;
  format: string;
}

/** One entry of a dict. For `**other` there is no key. */
export interface DictItem {
  key?: Expression;
  value: Expression;
}

interface Expressions {
  name: { name: string };
  constant: { value: ConstantValue };
  /** Something whose value we do not work out, such as bytes or a complex number. Its parts are still evaluated. */
  opaque: { parts: Expression[] };
  /** An f-string. */
  text: { parts: (string | TextField)[] };
  group: { operand: Expression };
  list: { items: Expression[] };
  tuple: { items: Expression[] };
  set: { items: Expression[] };
  dict: { entries: DictItem[] };
  slice: { items: (Expression | undefined)[] };
  /** The stars of `*items` and `**keywords` are operators too. */
  unary: { operator: string; operand: Expression };
  conditional: { condition: Expression; chosen: Expression; otherwise: Expression };
  lambda: { parameters: FunctionParameter[]; result: Expression };
  comprehension: {
    form: "list" | "set" | "dict" | "generator";
    key?: Expression;
    item: Expression;
    clauses: ComprehensionClause[];
  };
  /** A chain such as `a < b <= c`. */
  comparisons: { operands: Expression[]; operators: string[] };
  walrus: { target: Expression; operand: Expression };
  attribute: { base: Expression; name: string };
  call: { base: Expression; arguments: CallArgument[] };
  index: { base: Expression; index: Expression };
  binary: { base: Expression; operator: string; right: Expression };
}

type Tagged<Table, Type extends keyof Table> = { [Key in Type]: Span & { type: Key } & Table[Key] }[Type];

export type Expression<Type extends keyof Expressions = keyof Expressions> = Tagged<Expressions, Type>;

export interface BlockBranch {
  /** The line that opens it. */
  header: Span;
  /** Absent for `else`. For `except`, the classes that it catches. */
  condition?: Expression;
  /** The name after `except … as`. */
  target?: Expression;
  body: Statement[];
}

/** The word that begins a statement with no block and no target. */
export type JumpWord = (typeof JUMP_WORDS)[number] | "yield from";

export const JUMP_WORDS = [
  "return",
  "raise",
  "assert",
  "break",
  "continue",
  "pass",
  "del",
  "global",
  "nonlocal",
  "yield",
] as const;

interface Statements {
  /** With no targets it is an expression on its own. */
  assign: { targets: Expression[]; value: Expression; annotation?: Expression };
  /** `name: type`, with no value. */
  declare: { target: Expression; annotation: Expression };
  update: { target: Expression; operator: string; value: Expression };
  /** A name of `*` takes all that the module has. */
  import: { names: { name: string; path: string; module: boolean }[] };
  jump: { word: JumpWord; value?: Expression };
  /** For a `match`, `prelude` puts its subject in a variable, which the conditions then test. */
  if: { branches: BlockBranch[]; prelude?: Statement };
  /** With no target it is a `while`. */
  loop: { target?: Expression; subject: Expression; body: Statement[]; otherwise: Statement[] };
  with: { items: { value: Expression; target?: Expression }[]; body: Statement[] };
  try: { body: Statement[]; handlers: BlockBranch[]; otherwise: Statement[]; last: Statement[] };
  def: {
    isAsync: boolean;
    target: Expression<"name">;
    parameters: FunctionParameter[];
    decorators: Expression[];
    body: Statement[];
  };
  class: { target: Expression<"name">; bases: CallArgument[]; decorators: Expression[]; body: Statement[] };
  /** A line that is not valid, with the variables that it may have set. A ragged one is a paste's edge, or prose. */
  broken: { message: string; targets: Expression[]; ragged: boolean };
}

export type Statement<Type extends keyof Statements = keyof Statements> = Tagged<Statements, Type> & {
  /** It is the first statement of a block, and is indented no further than the line that opens that. */
  isUnindented?: boolean;
  /** It opens such a block, so where that ends is not known. */
  hasUnindentedBlock?: boolean;
};

export function spanOf({ from, to }: Span): Span {
  return { from, to };
}

export function isStarred(expression: Expression): expression is Expression<"unary"> {
  return expression.type === "unary" && expression.operator[0] === "*";
}

/** `state["q_proj.weight"]`, whose key is as good as a name. */
export function isTextKeyed(expression: Expression): boolean {
  if (expression.type !== "index") return false;
  const { index } = expression;
  return index.type === "text" || (index.type === "constant" && index.value.kind === "str");
}

/** The last word of `name` or `module.name`. */
export function lastName(expression: Expression): string {
  return "name" in expression ? expression.name : "";
}

/** The blocks directly inside a statement. */
export function blocksOf(statement: Statement): Statement[][] {
  if (statement.type === "if") return statement.branches.map(({ body }) => body);
  if (statement.type === "loop") return [statement.body, statement.otherwise];
  if (statement.type !== "try") return "body" in statement ? [statement.body] : [];
  return [statement.body, ...statement.handlers.map(({ body }) => body), statement.otherwise, statement.last];
}
