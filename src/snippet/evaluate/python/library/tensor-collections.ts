// The frameworks' functions that go through a Python container of tensors.

import { unsupported } from "../../../values/errors";
import { int, list, pathValue, type Value } from "../../../values/value";
import { callMethod } from "../../tensors";
import { entriesIn } from "../dict-entries";
import { type NativeCall, type NativeFunction, type NativeTable, stringOf } from "../native-call";

const LEAF_KINDS: Value["kind"][] = ["tensor", "int", "float", "bool", "str"];

/** JAX goes through a plain dict in the order of its sorted keys. */
function branchesOf(call: NativeCall, tree: Value): Value[] {
  if (tree.kind === "none") return [];
  if (tree.kind === "list" || tree.kind === "tuple") return call.items(tree);
  if (tree.kind !== "dict" || tree.dict.type !== "dict") unsupported();
  return entriesIn(call.interpreter, tree.dict)
    .toSorted(([left], [right]) => (stringOf(left) < stringOf(right) ? -1 : 1))
    .map(([, branch]) => branch);
}

function leavesOf(call: NativeCall, tree: Value): Value[] {
  const { budget } = call.interpreter;
  budget.spend(1);
  if (LEAF_KINDS.includes(tree.kind)) return [tree];
  return budget.nested(() => branchesOf(call, tree).flatMap((branch) => leavesOf(call, branch)));
}

const treeLeaves: NativeFunction = (call, tree = unsupported(), isLeaf) =>
  isLeaf ? unsupported() : list(leavesOf(call, tree));

const parametersToVector: NativeFunction = (call, parameters) => {
  const flat = call
    .items(parameters)
    .map((each) => callMethod(call.interpreter, "view", [each, int(-1)], call.expression) ?? unsupported());
  return call.apply(pathValue("torch.cat"), list(flat));
};

export const TENSOR_COLLECTIONS: NativeTable = {
  "jax.tree.leaves": treeLeaves,
  "jax.tree_util.tree_leaves": treeLeaves,
  "torch.nn.utils.parameters_to_vector": parametersToVector,
};
