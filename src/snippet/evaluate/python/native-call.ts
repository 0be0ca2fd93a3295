import type { Interpreter } from "../../state/interpreter";
import type { Expression } from "../../syntax/tree";
import { unsupported } from "../../values/errors";
import type { PythonIterator } from "../../values/lazy-sequence";
import { NONE, numberOf, type PassedArguments, passing, plainOf, type Value } from "../../values/value";
import { equals, scalarValue } from "./comparisons";
import { itemsIn, itemsInAnyOrder, iteratorOf } from "./iteration";
import { truthOf } from "./truth";

/** A function of Python's that we carry out ourselves. Whatever it does not understand is left unknown. */
export type NativeFunction = (call: NativeCall, ...positional: Value[]) => Value;

/** Functions or methods, by name. */
export type NativeTable = Record<string, NativeFunction>;

/** The methods of one kind of value, which is their first argument. */
export type MethodTable<Self> = Record<
  string,
  (call: NativeCall, self: Self, ...positional: Value[]) => Value
>;

export function lookUp<Entry>(table: Record<string, Entry>, name: string): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** One call of a native function. */
export class NativeCall {
  private readonly unread: Set<string>;

  constructor(
    readonly interpreter: Interpreter,
    readonly given: PassedArguments,
    readonly expression: Expression,
  ) {
    this.unread = new Set(given.keywords.keys());
  }

  /** A keyword that the function never looked at may have changed its result. */
  get hasUnreadKeywords(): boolean {
    return this.unread.size > 0;
  }

  keyword(name: string): Value | undefined {
    this.unread.delete(name);
    return this.given.keywords.get(name);
  }

  allKeywords(): Map<string, Value> {
    this.unread.clear();
    return this.given.keywords;
  }

  /** The keywords of a function that keeps them as data, as `dict` does. An unknown `**options` may add any. */
  keptKeywords(): Map<string, Value> {
    return this.given.unknownOptions ? unsupported() : this.allKeywords();
  }

  /** The call's own arguments, to be passed on without the first `skipped` of them. */
  forwarded(skipped = 0): PassedArguments {
    const { positional, unknownFrom, unknownOptions, absent } = this.given;
    return {
      positional: positional.slice(skipped),
      keywords: this.allKeywords(),
      unknownFrom: unknownFrom === undefined ? undefined : Math.max(unknownFrom - skipped, 0),
      unknownOptions,
      absent,
    };
  }

  apply(callee: Value, ...positional: Value[]): Value {
    return this.interpreter.call(callee, passing(...positional), this.expression);
  }

  items(value: Value | undefined): Value[] {
    return itemsIn(this.interpreter, value, this.expression);
  }

  itemsInAnyOrder(value: Value | undefined): Value[] {
    return itemsInAnyOrder(this.interpreter, value, this.expression);
  }

  iterator(value: Value | undefined): PythonIterator {
    return iteratorOf(this.interpreter, value, this.expression) ?? unsupported();
  }

  isTrue(value: Value | undefined): boolean {
    return truthOf(this.interpreter, value ?? NONE, this.expression) ?? unsupported();
  }

  equals(left: Value, right: Value | undefined): boolean {
    return equals(this.interpreter, left, right ?? unsupported(), this.expression);
  }

  /** A Python number, or a tensor with no axes, as a number. */
  number(value: Value | undefined): number {
    return numberOf(value && scalarValue(this.interpreter, value)) ?? unsupported();
  }
}

export function stringOf(value: Value | undefined): string {
  const plain = value && plainOf(value);
  return plain?.kind === "str" ? plain.value : unsupported();
}

/** An optional argument, of which None means that it is left out. */
export function unlessNone(value: Value | undefined): Value | undefined {
  return value?.kind === "none" ? undefined : value;
}

/** The arguments with others before them, as when a method is called on its object. */
export function withLeading(leading: Value[], given: PassedArguments): PassedArguments {
  const { positional, unknownFrom } = given;
  return {
    ...given,
    positional: [...leading, ...positional],
    written: undefined,
    unknownFrom: unknownFrom === undefined ? undefined : unknownFrom + leading.length,
  };
}
