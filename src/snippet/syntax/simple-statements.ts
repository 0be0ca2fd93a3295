import type { TokenCursor } from "./cursor";
import { parseExpression, parseName, parseSeries } from "./expressions";
import { UPDATES } from "./operators";
import { type Expression, isStarred, JUMP_WORDS, type Statement } from "./tree";

type ImportedName = Statement<"import">["names"][number];

/** A statement that opens no block. */
export function parseSimpleStatement(cursor: TokenCursor): Statement {
  const start = cursor.next;
  if (cursor.at("import", "from")) {
    const names = cursor.javascript ? parseModuleImport(cursor) : parseImport(cursor);
    return { type: "import", names, ...cursor.since(start) };
  }
  const first = JUMP_WORDS.find((word) => word === start.text);
  if (first) {
    cursor.take();
    const word = cursor.accept("from") ? "yield from" : first;
    const value = cursor.at("", ";") ? undefined : parseSeries(cursor);
    if (cursor.accept("from")) parseExpression(cursor);
    return { type: "jump", word, value, ...cursor.since(start) };
  }
  // Old tutorials have Python 2's print statement.
  if (cursor.raw(1).kind === "name" && cursor.raw(1).indent === undefined) cursor.accept("print");
  let value = parseSeries(cursor);
  const annotation = isTarget(value) && cursor.accept(":") ? parseExpression(cursor) : undefined;
  // Without a value this is a dataclass's field, or an entry of a dict whose start was cut off.
  if (annotation && !cursor.at("="))
    return { type: "declare", target: value, annotation, ...cursor.since(start) };
  if (UPDATES.has(cursor.next.text) && isTarget(value)) {
    const operator = cursor.take().text.slice(0, -1);
    return { type: "update", target: value, operator, value: parseSeries(cursor), ...cursor.since(start) };
  }
  const targets: Expression[] = [];
  while (cursor.at("=") && (isTarget(value) || cursor.javascript)) {
    cursor.take();
    targets.push(value);
    value = parseSeries(cursor);
  }
  return { type: "assign", targets, value, annotation, ...cursor.since(start) };
}

function isTarget(expression: Expression): boolean {
  if (expression.type === "tuple" || expression.type === "list") return expression.items.every(isTarget);
  if (expression.type === "group" || isStarred(expression)) return isTarget(expression.operand);
  return ["name", "attribute", "index"].includes(expression.type);
}

function parseDotted(cursor: TokenCursor): string {
  let path = "";
  while (
    cursor.at(".", "...") ||
    (!/\w$/.test(path) && cursor.next.kind === "name" && !cursor.at("import"))
  ) {
    path += cursor.take().text;
  }
  return path || cursor.fail();
}

function parseImport(cursor: TokenCursor): ImportedName[] {
  const parent = cursor.accept("from") ? `${parseDotted(cursor)}.` : "";
  cursor.expect("import");
  const read = (closer: string): ImportedName[] =>
    cursor.separated(closer, () => {
      const path = cursor.accept("*") ? "*" : parseDotted(cursor);
      const alias = cursor.accept("as") ? parseName(cursor).name : undefined;
      const root = path.replace(/\..*/, "");
      return { name: alias ?? root, path: parent + (alias ? path : root), module: !parent };
    });
  return cursor.at("(") ? cursor.bracketed(read) : read("");
}

/** JavaScript's `import * as tf from "…"` and `import { split } from "…"`. */
function parseModuleImport(cursor: TokenCursor): ImportedName[] {
  cursor.take();
  const member = (): [string, string] => {
    const { name } = parseName(cursor);
    return [cursor.accept("as") ? parseName(cursor).name : name, `.${name}`];
  };
  let members: [name: string, suffix: string][] = [];
  if (cursor.at("{")) members = cursor.bracketed((closer) => cursor.separated(closer, member));
  else if (cursor.next.kind !== "string") {
    if (cursor.accept("*")) cursor.expect("as");
    members = [[parseName(cursor).name, ""]];
  }
  cursor.accept("from");
  const module = cursor.take().text.slice(1, -1);
  return members.map(([name, suffix]) => ({ name, path: module + suffix, module: !suffix }));
}
