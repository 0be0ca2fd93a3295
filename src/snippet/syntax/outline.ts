import type { Span } from "../../core/span";
import { contains } from "../../core/span";
import { blocksOf, type Statement } from "./tree";

/** A function at the top of a file, or a method of one of its classes. */
export interface OutlineEntry {
  definition: Statement<"def">;
  owner?: Statement<"class"> | undefined;
}

/** The methods by which a model is run. */
const FORWARD_METHODS = ["forward", "__call__", "call"];

/** The functions and methods of a block, in order. Those inside a function count as part of it. */
export function outlineOf(block: Statement[], owner?: Statement<"class">): OutlineEntry[] {
  return block.flatMap((statement) => {
    if (statement.type === "def") return [{ definition: statement, owner }];
    return outlineOf(blocksOf(statement).flat(), statement.type === "class" ? statement : owner);
  });
}

export function entryAt(outline: OutlineEntry[], span: Span): OutlineEntry | undefined {
  return outline.find(({ definition }) => contains(definition, span));
}

export function isForward({ definition, owner }: OutlineEntry): boolean {
  return owner !== undefined && FORWARD_METHODS.includes(definition.target.name);
}

/** `Attention.forward`, or `rotate_half`. */
export function qualifiedName({ definition, owner }: OutlineEntry): string {
  return owner ? `${owner.target.name}.${definition.target.name}` : definition.target.name;
}
