import { NotUnderstood } from "../../core/refusal";
import type { BoundCall } from "../../operations/context";
import type { Operation } from "../../operations/define";
import type { Dialect } from "../../operations/dialect";
import type { OperationFacts } from "../../operations/facts";
import type { Invocation, LibraryEntry } from "../../operations/invocation";
import { notUnderstoodUse } from "../../operations/invocation";
import { isSequence } from "../../operations/python-values";
import type { OperationValue } from "../../operations/value";
import type { Library } from "../types";
import type { Signature, SpelledOperations, SpelledParameter, SpellingTable } from "./spell";

type KeywordParameter = SpelledParameter & { keyword: string };

/** A framework's library. A later spelling replaces an earlier one of the same name. */
export function buildLibrary(dialect: Dialect, tables: SpellingTable[]): Library {
  const library: Library = { functions: {}, methods: {}, properties: {} };
  for (const { modules = [], methods, properties, spellings } of tables) {
    for (const spelling of spellings) {
      for (const [name, operation] of Object.entries(spelling.operations)) {
        const entry = entryFor(name, operation, spelling, dialect);
        for (const module of modules) library.functions[`${module}.${name}`] = entry;
        if (methods) library.methods[name] = entry;
        if (properties) library.properties[name] = entry;
      }
    }
  }
  return library;
}

function entryFor(
  name: string,
  operation: Operation,
  spelling: SpelledOperations,
  dialect: Dialect,
): LibraryEntry {
  const parameters = parametersOf(spelling.signature);
  // The list of steps shows `__add__` as "add".
  const label = name.replace(/^__|__$/g, "");
  return {
    summary: operation.summary,
    facts: factsOf(operation, parameters),
    call(invocation) {
      const { given, otherKeywords, hasSurplus } = bind(operation, parameters, invocation, dialect);
      const hasStrayKeyword = [...otherKeywords.keys()].some(
        (keyword) => !dialect.ignoredKeywords.includes(keyword),
      );
      if (hasSurplus || (hasStrayKeyword && !spelling.takesAnyKeyword)) {
        throw new NotUnderstood(notUnderstoodUse(name));
      }
      return operation.run({ name, label, dialect, invocation, given, otherKeywords });
    },
  };
}

function parametersOf(signature: Signature): KeywordParameter[] {
  return Object.entries(signature).map(([keyword, spelled]) =>
    spelled && typeof spelled === "object" ? { keyword, ...spelled } : { keyword, parameter: spelled },
  );
}

/** The declared facts, and those that follow from the types of the parameters in this order. */
function factsOf(operation: Operation, parameters: KeywordParameter[]): OperationFacts {
  const [first, ...later] = parameters.map(({ parameter }) => operation.parameters[parameter ?? ""]?.holds);
  const facts: OperationFacts = {};
  if (first !== "tensor") facts.takes = first === "tensors" || first === "data" ? first : "value";
  if (later.includes("tensor")) facts.alsoTakes = "operands";
  if (later.includes("index")) facts.alsoTakes = "index";
  return { ...facts, ...operation.facts };
}

/** Matches arguments with parameters, as Python does. */
function bind(
  operation: Operation,
  parameters: KeywordParameter[],
  invocation: Invocation,
  { keywordAliases }: Dialect,
): Pick<BoundCall, "given" | "otherKeywords"> & { hasSurplus: boolean } {
  const positional = [...invocation.positional];
  const keywords = new Map(invocation.keywords);
  const takeKeyword = (keyword = ""): OperationValue | undefined => {
    const value = keywords.get(keyword);
    keywords.delete(keyword);
    return value;
  };
  const takePositional = (passed: SpelledParameter["passed"]): OperationValue | undefined => {
    if (passed === "by-keyword" || !positional.length) return undefined;
    return passed === "as-rest" ? gathered(positional.splice(0)) : positional.shift();
  };
  const given: BoundCall["given"] = {};
  for (const { keyword, parameter, passed } of parameters) {
    const value = takePositional(passed) ?? takeKeyword(keyword) ?? takeKeyword(keywordAliases?.[keyword]);
    if (parameter && (value?.kind !== "none" || operation.parameters[parameter]?.keepsNone))
      given[parameter] = value;
  }
  return { given, otherKeywords: keywords, hasSurplus: positional.length > 0 };
}

function gathered(items: OperationValue[]): OperationValue {
  const [only] = items;
  return items.length === 1 && (isSequence(only) || only?.kind === "tensor")
    ? only
    : { kind: "tuple", items };
}
