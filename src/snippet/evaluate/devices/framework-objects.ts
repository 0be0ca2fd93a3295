// The arguments and the objects of the functions that shard, such as `Shard(0)` and `NamedSharding(mesh, spec)`.

import { instanceOf, namespaceValue } from "../../values/objects";
import type { Value } from "../../values/value";
import { NONE, native } from "../../values/value";
import type { NativeTable } from "../python/native-call";
import { type NativeCall, unlessNone } from "../python/native-call";

/** A call's arguments by name, whether they were passed so or by position. None counts as left out. */
export function argumentsOf<Name extends string>(
  call: NativeCall,
  ...names: Name[]
): Partial<Record<Name, Value>> {
  const entries = names.map((name, place) => [
    name,
    unlessNone(call.given.positional[place] ?? call.allKeywords().get(name)),
  ]);
  call.allKeywords();
  return Object.fromEntries(entries);
}

/** An object of a framework's, whose `type` is the name of its class. */
export function objectOf(
  { expression }: NativeCall,
  type: string,
  attributes: Record<string, Value>,
  methods: NativeTable = {},
): Value & { kind: "instance" } {
  const functions = Object.entries(methods).map(([name, run]): [string, Value] => [name, native(run)]);
  const object = namespaceValue(type, [...Object.entries(attributes), ...functions], expression);
  object.instance.open = true;
  return object;
}

/** An attribute of what `objectOf` made. Undefined for an object of another type. */
export function attributeOf(value: Value | undefined, type: string, name: string): Value | undefined {
  const instance = instanceOf(value);
  return instance?.ancestry[0] === type ? (instance.fields.find(name)?.value ?? NONE) : undefined;
}
