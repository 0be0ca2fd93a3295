import { type DType, isDType } from "../../../core/tensor/dtype";
import { toPython } from "../../../operations/python-values";
import { latest, memoryOf } from "../../../operations/tensor-node";
import { canonicalPath, dtypeAt, isNamedThing } from "../../modules";
import type { Interpreter } from "../../state/interpreter";
import type { Expression } from "../../syntax/tree";
import { type DictEntry, dictOfNames, keyText } from "../../values/dict";
import { unsupported } from "../../values/errors";
import type { Instance } from "../../values/objects";
import { instanceOf, isModule, isSnippetClass, ownAttributes } from "../../values/objects";
import { roleOf } from "../../values/unknown";
import { identityOf, numberOf, plainOf, type Value } from "../../values/value";
import { chargedKey, entriesIn, findEntry } from "./dict-entries";
import { iteratorOf, membersOf, remaining } from "./iteration";
import { itemsOf, mixesWithLists, sequenceOf, sequenceType } from "./sequences";
import { callSpecial, hasKnownAncestry } from "./special-methods";
import { truthOf } from "./truth";

const READS_PER_COMPARISON = 5;

/** A tensor with no axes as a Python number, and an enum's member as its plain value. Anything else stays as it is. */
export function scalarValue({ budget }: Interpreter, value: Value): Value {
  if (value.kind !== "tensor" || value.node.tensor.shape.length > 0) return plainOf(value);
  const scalar = latest(value.node).tensor.known ? toPython(value.node, budget.spend) : unsupported();
  return scalar.kind === "int" || scalar.kind === "float" || scalar.kind === "bool" ? scalar : unsupported();
}

/** NumPy's and JAX's dtypes also equal their names, and Python's own types. */
function looseDType(value: Value): string | undefined {
  if (value.kind === "str") return isDType(value.value) ? value.value : undefined;
  return value.kind === "path" ? (PYTHON_DTYPES.get(value.path) ?? dtypeAt(value.path)) : undefined;
}

const PYTHON_DTYPES: ReadonlyMap<string, DType> = new Map([
  ["int", "int64"],
  ["float", "float64"],
  ["bool", "bool"],
]);

function pathEquals(path: string, other: Value): boolean {
  if (other.kind === "path" && canonicalPath(path) === canonicalPath(other.path)) return true;
  if (!isNamedThing(path) || (other.kind === "path" && !isNamedThing(other.path))) unsupported();
  const dtype = dtypeAt(path);
  if (!dtype || path.startsWith("torch.") || (other.kind === "path" && other.path.startsWith("torch.")))
    return false;
  return dtype === (looseDType(other) ?? unsupported());
}

function sameItems(interpreter: Interpreter, left: Value[], right: Value[], expression: Expression): boolean {
  return (
    left.length === right.length &&
    left.every((item, place) => equals(interpreter, item, right[place] ?? item, expression))
  );
}

function instanceEquals(
  interpreter: Interpreter,
  left: Value & { kind: "instance" },
  right: Value,
  expression: Expression,
): boolean {
  const answer = callSpecial(interpreter, left, "__eq__", expression, right);
  if (answer) return truthOf(interpreter, answer, expression) ?? unsupported();
  if (left.instance === instanceOf(right)) return true;
  const { ancestry } = left.instance;
  if (!hasKnownAncestry(ancestry)) unsupported();
  if (right.kind !== "instance" || right.instance.ancestry[0] !== ancestry[0]) return false;
  const compared = ancestry.filter(isSnippetClass).find((type) => type.comparedFields)?.comparedFields;
  if (!compared && (isSnippetClass(ancestry[0]) || isModule(left))) return false;
  const comparedOf = ({ fields }: Instance): Value =>
    dictOfNames(ownAttributes(fields).filter(([name]) => compared?.includes(name) ?? true));
  return equals(interpreter, comparedOf(left.instance), comparedOf(right.instance), expression);
}

function containersEqual(
  interpreter: Interpreter,
  left: Value,
  right: Value,
  expression: Expression,
): boolean {
  if (left.kind === "dict" && right.kind === "dict") {
    // These compare their order, or pass over counts of 0.
    if (left.dict.type === right.dict.type && ["OrderedDict", "Counter"].includes(left.dict.type))
      unsupported();
    const entries = entriesIn(interpreter, left.dict);
    const isShared = ([key, value]: DictEntry): boolean => {
      const other = findEntry(interpreter, right.dict, key);
      return other !== undefined && equals(interpreter, value, other, expression);
    };
    return entries.length === entriesIn(interpreter, right.dict).length && entries.every(isShared);
  }
  if (left.kind === "set" && right.kind === "set") {
    const members = membersOf(interpreter, left);
    return (
      members.length === membersOf(interpreter, right).length &&
      members.every((member) => right.members.has(keyText(member)))
    );
  }
  const [first, second] = [left, right].map((side) => itemsOf(interpreter, sequenceOf(interpreter, side)));
  const isSame = sameItems(interpreter, first ?? [], second ?? [], expression);
  if (!isSame || sequenceType(left) === sequenceType(right)) return isSame;
  const isCertain = [left, right].every((side) => sequenceType(side) && !mixesWithLists(side));
  return isCertain ? false : unsupported();
}

const UNCOMPARABLE: Value["kind"][] = ["unknown", "opaque", "tensor", "view", "slice", "method", "native"];
const SEQUENCES: Value["kind"][] = ["list", "tuple", "lazy"];

/** Python's `==`, on all but tensors with axes. */
export function equals(
  interpreter: Interpreter,
  first: Value,
  second: Value,
  expression: Expression,
): boolean {
  interpreter.budget.read(READS_PER_COMPARISON);
  const [left, right] = [scalarValue(interpreter, first), scalarValue(interpreter, second)];
  if (UNCOMPARABLE.includes(left.kind) || UNCOMPARABLE.includes(right.kind)) unsupported();
  if (left.kind === "instance") return instanceEquals(interpreter, left, right, expression);
  if (right.kind === "instance") return instanceEquals(interpreter, right, left, expression);
  if (left.kind === "path" && (right.kind !== "path" || dtypeAt(left.path)))
    return pathEquals(left.path, right);
  if (right.kind === "path") return pathEquals(right.path, left);
  if (numberOf(left) !== undefined) return numberOf(left) === numberOf(right);
  if (left.kind === "str") {
    interpreter.budget.scan(left.value.length);
    return right.kind === "str" && left.value === right.value;
  }
  const areSequences = SEQUENCES.includes(left.kind) && SEQUENCES.includes(right.kind);
  if (!areSequences && left.kind !== right.kind) return false;
  if (!areSequences && left.kind !== "dict" && left.kind !== "set")
    return identityOf(left) === identityOf(right);
  return interpreter.budget.nested(() => containersEqual(interpreter, left, right, expression));
}

/** Negative when `first` comes before `second`, and NaN when neither does and they are not equal. */
export function order(interpreter: Interpreter, first: Value, second: Value, expression: Expression): number {
  interpreter.budget.read(READS_PER_COMPARISON);
  const [left, right] = [scalarValue(interpreter, first), scalarValue(interpreter, second)];
  const [leftNumber, rightNumber] = [numberOf(left), numberOf(right)];
  if (leftNumber !== undefined && rightNumber !== undefined)
    return leftNumber === rightNumber ? 0 : leftNumber - rightNumber;
  if (left.kind === "str" && right.kind === "str") {
    interpreter.budget.scan(left.value.length);
    return Number(left.value > right.value) - Number(left.value < right.value);
  }
  if (!("items" in left && "items" in right) || left.kind !== right.kind) unsupported();
  for (const [place, item] of left.items.entries()) {
    const other = right.items[place];
    if (other && !equals(interpreter, item, other, expression))
      return order(interpreter, item, other, expression);
  }
  return left.items.length - right.items.length;
}

/** Python's `is`. */
export function isSameObject(left: Value, right: Value): boolean {
  const [singleton, other] = right.kind === "none" || right.kind === "bool" ? [right, left] : [left, right];
  if (singleton.kind === "none" && roleOf(other)) return false;
  if (other.kind === "unknown" || singleton.kind === "unknown") unsupported();
  if (left.kind === "path" && right.kind === "path" && !left.path.startsWith("numpy."))
    return pathEquals(left.path, right);
  if ([left, right].some((side) => side.kind === "path" && !isNamedThing(side.path))) unsupported();
  if (singleton.kind === "none" || singleton.kind === "ellipsis") return other.kind === singleton.kind;
  if (singleton.kind === "bool") return other.kind === "bool" && other.value === singleton.value;
  if (left.kind !== right.kind && left.kind !== "lazy" && right.kind !== "lazy") return false;
  const isSame = (identityOf(left) ?? unsupported()) === identityOf(right);
  // A step that changes nothing, such as `contiguous`, may give back the very tensor.
  const mayBeSame =
    left.kind === "tensor" && right.kind === "tensor" && memoryOf(left.node) === memoryOf(right.node);
  return !isSame && mayBeSame ? unsupported() : isSame;
}

/** Python's `in`. */
export function hasItem(
  interpreter: Interpreter,
  container: Value,
  item: Value,
  expression: Expression,
): boolean {
  if (container.kind === "str") {
    interpreter.budget.move(container.value.length);
    return item.kind === "str" ? container.value.includes(item.value) : unsupported();
  }
  if (container.kind === "dict" || (container.kind === "view" && container.shows === "keys"))
    return findEntry(interpreter, container.dict, item) !== undefined;
  if (container.kind === "set") return container.members.has(chargedKey(interpreter, item));
  const answer = callSpecial(interpreter, container, "__contains__", expression, item);
  if (answer) return truthOf(interpreter, answer, expression) ?? unsupported();
  const identity = identityOf(item);
  for (const other of remaining(
    interpreter,
    iteratorOf(interpreter, container, expression) ?? unsupported(),
  )) {
    if ((identity && identity === identityOf(other)) || equals(interpreter, other, item, expression))
      return true;
  }
  return false;
}
