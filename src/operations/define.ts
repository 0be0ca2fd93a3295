import { ArgumentMismatch } from "../core/moves/mismatch";
import { Refusal } from "../core/refusal";
import { type BoundCall, OperationContext } from "./context";
import type {
  FromArguments,
  OperationDeclaration,
  ParameterType,
  ParameterTypes,
  ParsedArguments,
} from "./declaration";
import type { OperationFacts } from "./facts";
import { UncertainOutcome } from "./invocation";
import type { LayoutKnowledge } from "./layout";
import { resultOf } from "./result";
import { ShapeRefusal } from "./shape-refusal";
import type { ElementMove } from "./tensor-node";
import type { OperationValue } from "./value";

/** An operation as a framework's library holds it, whatever its parameters. */
export interface Operation {
  summary: string;
  parameters: ParameterTypes;
  facts: OperationFacts;
  run(call: BoundCall): OperationValue;
}

/** An operation that a framework can adjust as it spells it. */
export interface DefinedOperation<Types extends ParameterTypes> extends Operation {
  parameters: Types;
  /** With these values for the arguments that a call leaves out, and for settings. */
  with(defaults: Partial<ParsedArguments<Types>>): DefinedOperation<Types>;
  /** With some arguments read in another way, as `view_as` reads a shape from a tensor. */
  reading(types: Partial<Types>): DefinedOperation<Types>;
  /** Without the calls whose result in this framework is not modelled. */
  unless(declines: FromArguments<Types, boolean>): DefinedOperation<Types>;
}

export function defineOperation<Types extends ParameterTypes>(
  declaration: OperationDeclaration<Types>,
): DefinedOperation<Types> {
  const { summary, parameters, facts = {} } = declaration;
  const reading = (types: Partial<ParameterTypes>): DefinedOperation<Types> =>
    defineOperation({ ...declaration, parameters: { ...parameters, ...types } });
  return {
    summary,
    parameters,
    facts,
    run: (call) => run(declaration, call),
    reading,
    with: (defaults) => reading(withDefaults(parameters, defaults)),
    unless: (declines) =>
      defineOperation({
        ...declaration,
        declines: (parsed, context) => declines(parsed, context) || !!declaration.declines?.(parsed, context),
      }),
  };
}

function withDefaults(parameters: ParameterTypes, defaults: Record<string, unknown>): ParameterTypes {
  const changed = Object.entries(parameters)
    .filter(([name]) => name in defaults)
    .map(([name, type]): [string, ParameterType<unknown>] => [
      name,
      { ...type, read: (value, context) => (value && type.read(value, context)) ?? defaults[name] },
    ]);
  return Object.fromEntries(changed);
}

function run<Types extends ParameterTypes>(
  declaration: OperationDeclaration<Types>,
  bound: BoundCall,
): OperationValue {
  const call = declaration.rebind ? { ...bound, given: declaration.rebind(bound.given) } : bound;
  const context = new OperationContext(
    call,
    declaration.detaches,
    layoutKnowledgeOf(declaration),
    elementMoveOf(declaration),
  );
  try {
    const parsed = readArguments(declaration.parameters, context);
    if (declaration.declines?.(parsed, context)) context.decline();
    return resultOf(declaration, parsed, context);
  } catch (error) {
    throw error instanceof ArgumentMismatch ? frameworkError(error, context) : error;
  }
}

function elementMoveOf<Types extends ParameterTypes>(
  declaration: OperationDeclaration<Types>,
): ElementMove | undefined {
  return (
    declaration.moves ?? ("memory" in declaration && declaration.memory !== "copy" ? "by-rule" : undefined)
  );
}

function layoutKnowledgeOf<Types extends ParameterTypes>(
  declaration: OperationDeclaration<Types>,
): LayoutKnowledge {
  const tensors = "outputs" in declaration ? Object.values(declaration.outputs) : [declaration];
  const lacksStrides = tensors.some((tensor) => "shape" in tensor && !tensor.strides);
  return declaration.layoutKnown ?? (lacksStrides ? "if-inputs-row-major" : "if-inputs-known");
}

function readArguments<Types extends ParameterTypes>(
  parameters: Types,
  context: OperationContext,
): ParsedArguments<Types> {
  const parsed: Record<string, unknown> = {};
  for (const [name, type] of Object.entries(parameters)) {
    parsed[name] = type.read(context.call.given[name], context);
  }
  return parsed as ParsedArguments<Types>;
}

/** What the framework raises for a mismatch, if that was recorded. */
function frameworkError(
  { kind, message, conflict }: ArgumentMismatch,
  { call: { name, dialect, given }, sources }: OperationContext,
): Error {
  const raises = [dialect.raisesIn?.[name]?.[kind], dialect.raises[kind], dialect.raises.other].find(
    (errorClass) => errorClass !== undefined,
  );
  if (!raises) return new UncertainOutcome(message);
  if (conflict) {
    // The operands of arithmetic are not among the sources.
    const operands = Object.values(given).flatMap((value) => (value?.kind === "tensor" ? value.node : []));
    return new ShapeRefusal(raises, message, conflict, [...sources, ...operands]);
  }
  return new Refusal(raises, kind === "float" || kind === "type" ? "bad-type" : "other", message);
}
