import { itemNoun } from "../../core/axes/describe";
import type { Makeup, NamedLength } from "../../core/axes/makeup";
import { textAt } from "../../edit/text";
import { makeupOf } from "../../operations/makeups";
import type { TensorNode } from "../../operations/tensor-node";
import type { OperationValue } from "../../operations/value";
import { bareName, namesHeadSize } from "./name-words";
import { identityOf, type Nameable, rangeOfAxis, type StrideRange } from "./placed-factors";

/** One length of a reshape's target, or one term of a length that is a product. Its range is that of its axis. */
export interface WrittenTerm extends StrideRange {
  length: number;
  axis: number;
  /** As written. Absent for a -1. */
  text?: string;
  /** What a bare number was found to count, such as "tile". */
  noun?: string;
  /** What it names in the input, whole. */
  named: Nameable[];
  /** What in the input it is a share of, as `C // heads` is of `C`, and by what that is divided. */
  shareOf?: { whole: Nameable; divisor: number };
  /** It is a number or a -1, and claims nothing. */
  isAnonymous: boolean;
}

type Integer = OperationValue & { kind: "int" | "float" };

const MOST_NESTING = 4;

function namedBy({ value, origin, lengthOf }: Integer, nameables: Nameable[]): Nameable[] {
  if (!origin?.name && !lengthOf) return [];
  const measured: Makeup | undefined = lengthOf && makeupOf(lengthOf.node).axes[lengthOf.axis];
  const isSame = ({ name, literal }: NamedLength): boolean =>
    (name !== undefined && origin?.name !== undefined && bareName(name) === bareName(origin.name)) ||
    (literal !== undefined && literal.from === origin?.literal?.from);
  return nameables.filter(
    ({ label }) =>
      label.length === value &&
      (isSame(label) ||
        isSame(identityOf(label)) ||
        (measured && identityOf(measured) === identityOf(label))),
  );
}

/** The terms of the shape that a reshape is written with. */
export function termsOfShape(source: string, node: TensorNode, nameables: Nameable[]): WrittenTerm[] {
  function expand(value: OperationValue, axis: number, depth: number): WrittenTerm[] {
    if (value.kind !== "int") return [];
    const { arithmetic, name, span } = value.origin ?? {};
    const named = namedBy(value, nameables);
    if (arithmetic?.operator === "*" && named.length === 0 && depth < MOST_NESTING)
      return [arithmetic.left, arithmetic.right].flatMap((operand) => expand(operand, axis, depth + 1));
    const dividend =
      arithmetic?.operator === "//" && arithmetic.left.kind === "int" ? arithmetic.left : undefined;
    const [whole, another] = dividend && named.length === 0 ? namedBy(dividend, nameables) : [];
    const divisor = (dividend?.value ?? 0) / value.value;
    return [
      {
        ...rangeOfAxis(node.tensor.shape, axis),
        length: value.value,
        axis,
        text: span && textAt(source, span).replace(/^\(([^()]*)\)$/, "$1"),
        named,
        shareOf: whole && !another && Number.isInteger(divisor) ? { whole, divisor } : undefined,
        isAnonymous: !name && !value.lengthOf && !arithmetic,
      },
    ];
  }
  const terms = node.axes.flatMap(({ length, origin }, axis) => {
    const written = node.written ? node.written.lengths[axis] : undefined;
    if (written?.kind === "int" && written.value === length) return expand(written, axis, 0);
    return expand({ kind: "int", value: length, origin: written ? undefined : origin }, axis, 0);
  });
  return withHeadShares(
    terms.filter(({ length }) => length > 1),
    nameables,
  );
}

/** `heads` and `head_dim` together are the one axis that is as long as their product, whatever that is called. */
function withHeadShares(terms: WrittenTerm[], nameables: Nameable[]): WrittenTerm[] {
  const free = terms.filter(({ named, shareOf, text }) => text && named.length === 0 && !shareOf);
  const heads = free.find(({ text = "" }) => itemNoun(text) === "head");
  const size = free.find(({ text = "" }) => namesHeadSize(text));
  if (!heads || !size || heads === size) return terms;
  const [whole, another] = nameables.filter(
    ({ label, factors, isLoose }) => label.length === heads.length * size.length && !factors[1] && !isLoose,
  );
  if (whole && !another) size.shareOf = { whole, divisor: heads.length };
  return terms;
}

/** The names on the left of an einops pattern. They are its own, so each can only mean a factor of the axis that it divides. */
export function termsOfPattern(
  call: string,
  shape: readonly number[],
  names: readonly (string | undefined)[],
  nameables: Nameable[],
  inputShape: readonly number[],
): WrittenTerm[] {
  const keywords = new Map(
    [...call.matchAll(/(\w+)\s*=\s*([\w.]+)/g)].map(([, name, value]) => [name, value]),
  );
  const terms = shape.map((length, axis): WrittenTerm => {
    const range = rangeOfAxis(shape, axis);
    const text = names[axis];
    const inputAxis = inputShape.findIndex((_, each) => rangeOfAxis(inputShape, each).low <= range.low);
    const spellings = [text, keywords.get(text)].map((name) => name && bareName(name).toLowerCase());
    const isMeant = ({ name }: NamedLength): boolean =>
      !!name && spellings.includes(bareName(name).toLowerCase());
    const named = nameables.filter(
      ({ label, factors: [factor, another], isLoose }) =>
        label.length === length &&
        factor?.axis === inputAxis &&
        !another &&
        !isLoose &&
        (isMeant(label) || isMeant(identityOf(label))),
    );
    return { ...range, length, axis, text, named, isAnonymous: !text };
  });
  return terms.filter(({ length }) => length > 1);
}
