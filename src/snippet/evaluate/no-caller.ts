// What a file says about the arguments of a function that nothing in it calls.

import { formatSeries } from "../../core/words";
import type { Interpreter } from "../state/interpreter";
import { entryAt, qualifiedName } from "../syntax/outline";
import { type FunctionParameter, lastName } from "../syntax/tree";
import { type Closure, type FunctionDefinition, isModule, type SnippetClass } from "../values/objects";
import { type UnknownFacts, unknownValue } from "../values/unknown";
import { NO_CALLER, type PassedArguments, type Value } from "../values/value";
import { ifFollowed } from "./attempt";

const CONSTRUCTOR = "__init__";

/** What a type annotation tells of an unknown argument. */
const ANNOTATED_ROLES = new Map<string, UnknownFacts["role"]>([
  ["Tensor", "tensor"],
  ["ndarray", "tensor"],
  ["Array", "tensor"],
  ["int", "value"],
  ["float", "value"],
]);

function annotatedName({ annotation }: FunctionParameter): string {
  if (annotation?.type === "constant" && annotation.value.kind === "str") return annotation.value.value;
  return annotation ? lastName(annotation) : "";
}

/** The attributes that a function reads from a parameter: `n_head` for `config.n_head`. */
function attributesRead({ snippet }: Interpreter, definition: FunctionDefinition, name: string): string[] {
  const text = snippet.textOf(definition);
  return [...text.matchAll(new RegExp(`\\b${name}\\.(\\w+)`, "gu"))].map(([, attribute = ""]) => attribute);
}

/** The dataclass that a parameter is annotated with or, with no annotation, the only one that has all that is read from it. */
function configClassOf(
  interpreter: Interpreter,
  definition: FunctionDefinition,
  parameter: FunctionParameter,
): SnippetClass | undefined {
  const classes = [...interpreter.scopes.globals.variables.values()].flatMap(({ value }) =>
    value?.kind === "class" && value.type.record ? [value.type] : [],
  );
  if (parameter.annotation) return classes.find(({ name }) => name === annotatedName(parameter));
  if (classes.length === 0) return undefined;
  const read = attributesRead(interpreter, definition, parameter.target.name);
  const [only, another] = classes.filter(
    ({ record, fields }) => read.length > 0 && read.every((name) => record?.has(name) || fields.find(name)),
  );
  return another ? undefined : only;
}

/** A config with its defaults. A `# given` line for a field, as a dropped config.json writes, wins over its default. */
function defaultConfig(
  interpreter: Interpreter,
  type: SnippetClass,
  { target }: FunctionParameter,
): Value | undefined {
  const { unknowns, trace } = interpreter;
  const keywords = new Map<string, Value>();
  for (const field of type.record?.keys() ?? []) {
    const path = `${target.name}.${field}`;
    const given = unknowns.givenAs(path, target) ?? unknowns.givenAs(`self.${path}`, target);
    if (given) keywords.set(field, given);
  }
  const config = ifFollowed(interpreter, () =>
    interpreter.call({ kind: "class", type }, { ...NO_CALLER, keywords }, target),
  );
  if (!config || isModule(config)) return undefined;
  trace.remark(
    target,
    `\`${target.name}\` was taken to be a \`${type.name}\`, with its defaults where no line gives a field.`,
  );
  return config;
}

/** A default of None or False may switch off the very code that was pasted, so only a constructor's is tried. */
function usableDefault(
  interpreter: Interpreter,
  { definition, defaults }: Closure,
  parameter: FunctionParameter,
): Value | undefined {
  const value = defaults.get(parameter);
  if (value?.kind !== "none" && value?.kind !== "bool") return value;
  const isConstructor = definition.type === "def" && definition.target.name === CONSTRUCTOR;
  if (!isConstructor || interpreter.setup.leavesSwitchesUnknown) return undefined;
  interpreter.unknowns.usedSwitchDefaults = true;
  return value;
}

/** The value of each parameter: what a line gives for it, a default, or else unknown. */
export function bindWithoutCaller(
  interpreter: Interpreter,
  closure: Closure,
  { positional: leading }: PassedArguments,
): Map<FunctionParameter, Value | undefined> {
  const { unknowns, snippet } = interpreter;
  const { definition } = closure;
  const entry = entryAt(snippet.outline, definition);
  const name = entry?.definition === definition ? qualifiedName(entry) : undefined;
  const takesInput = entry?.definition.target.name !== CONSTRUCTOR;

  const argumentFor = (parameter: FunctionParameter, place: number): Value | undefined => {
    const { target, stars } = parameter;
    if (stars) return undefined;
    const passed = leading[place] ?? (name ? unknowns.givenAs(`${name}.${target.name}`, target) : undefined);
    if (passed || unknowns.answerFor(target)) return passed;
    const type = configClassOf(interpreter, definition, parameter);
    const stated =
      usableDefault(interpreter, closure, parameter) ?? (type && defaultConfig(interpreter, type, parameter));
    if (stated) return stated;
    const role = closure.defaults.has(parameter) ? undefined : ANNOTATED_ROLES.get(annotatedName(parameter));
    const isInput = takesInput && role !== "value" && !closure.defaults.has(parameter);
    return unknownValue(target, { role, inputOf: isInput ? name : undefined });
  };
  const bound = new Map(
    definition.parameters.map((parameter, place) => [parameter, argumentFor(parameter, place)]),
  );
  const defaulted = [...closure.defaults].filter(([parameter, value]) => bound.get(parameter) === value);
  const names = defaulted.map(([{ target }]) => `\`${target.name}\``);
  if (names.length > 0)
    interpreter.trace.remark(
      definition.type === "def" ? definition.target : definition,
      `${name ? `\`${name}\`` : "This function"} was read with its ${names.length > 1 ? "defaults" : "default"} for ${formatSeries(names)}.`,
    );
  return bound;
}
