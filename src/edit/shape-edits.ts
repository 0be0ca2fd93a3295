import { contains, lineAt } from "../core/span";
import { elementCount } from "../core/tensor/shape";
import { formatShape } from "../core/words";
import { findFramework } from "../frameworks/registry";
import type { TensorNode } from "../operations/tensor-node";
import type { SplitSite } from "../snippet/trace";
import { countedTotal, lengthSource, rankSource } from "./shape-source";
import { Declined, EDIT_TARGETS, setValue, type TextEdit, textAt } from "./text";

export function lineOf(source: string, node: TensorNode, site: SplitSite): number {
  return lineAt(source, (node.layerSpan ?? node.span ?? site.span).from);
}

/** For a framework whose reshape reads a 0 as "unchanged": an empty tensor in the place of the reshape. */
function emptyInstead({ span, framework }: TensorNode, lengths: string[]): TextEdit[] {
  const spelling = findFramework(framework)?.spelling;
  return span && spelling && lengths.includes("0") ? [{ span, text: spelling.full(lengths, "0") }] : [];
}

/** Ways to set one length, the least intrusive first. */
export function lengthEdits(source: string, site: SplitSite, axis: number, length: number): TextEdit[][] {
  const found = lengthSource(site.input, axis);
  if ("tensor" in found)
    throw new Declined(`Line ${lineOf(source, found, site)} decides this length: edit it there.`);
  const emptied = found.totals.flatMap(({ node, axis: at }) =>
    emptyInstead(node, node.tensor.shape.with(at, length).map(String)),
  );
  const ways = EDIT_TARGETS.flatMap((target) => {
    const lengths = found.values.flatMap((value) => setValue(value, length, target));
    const totals = found.totals.flatMap(({ total, node, axis: at }) =>
      setValue(total, elementCount(node.tensor.shape.with(at, length)), target),
    );
    // A -1 cannot be worked out beside a 0, so the last resort spells every length.
    const spelled = found.totals.flatMap(({ node, axis: at }) =>
      node.tensor.shape.with(at, length).flatMap((each, place) => {
        const value = node.written?.lengths[place];
        return value?.kind === "int" && value.value === -1 ? setValue(value, each, "use") : [];
      }),
    );
    // A total such as B * T * C follows its names by itself.
    const computed = found.totals.every(({ total }) => !total.origin?.literal);
    return [...(computed ? [lengths] : []), [...lengths, ...totals], [...lengths, ...totals, ...spelled]];
  });
  return [...ways, emptied];
}

/** The text of each length in a written shape, with an axis name such as `batch=` kept. */
export function writtenLengths(source: string, { written, tensor }: TensorNode): string[] {
  let from = written?.span.from ?? 0;
  return tensor.shape.map((length, axis) => {
    const value = written?.lengths[axis];
    const span = value?.origin?.span;
    if (!written || !span || !contains(written.span, span) || span.from < from) return String(length);
    const name = /\w+\s*=\s*$/.exec(source.slice(from, span.from))?.[0] ?? "";
    from = span.to;
    return value.kind === "int" && value.value === length ? name + textAt(source, span) : String(length);
  });
}

/** Ways to give the input another number of axes. `changeAxes` turns the old lengths into the new ones. */
export function rankEdits(
  source: string,
  site: SplitSite,
  changeAxes: (lengths: string[]) => string[],
): TextEdit[][] {
  const { node, editable } = rankSource(site.input);
  const { written, span } = node;
  if (!editable || !written)
    throw new Declined(`Line ${lineOf(source, node, site)} decides the axes: edit them there.`);
  const lengths = changeAxes(writtenLengths(source, node));
  const size = elementCount(changeAxes(node.tensor.shape.map(String)).map(Number));
  const spelling = findFramework(node.framework)?.spelling;
  if (node.fill === "counting" && span && spelling) {
    // The reshape wraps the call as it stands, so that its dtype and device stay.
    const counted =
      source.slice(span.from, written.span.from) + size + source.slice(written.span.to, span.to);
    return [[{ span, text: spelling.reshape(counted, lengths) }], emptyInstead(node, lengths)];
  }
  const total = countedTotal(node);
  const totals = total ? setValue(total, size, "use") : [];
  const square = source[written.span.from] === "[" || spelling?.language === "javascript";
  const listed = square ? `[${lengths.join(", ")}]` : formatShape(lengths);
  const spellings = written.listed || lengths.length === 0 ? [listed] : [lengths.join(", "), listed];
  return [...spellings.map((text) => [{ span: written.span, text }, ...totals]), emptyInstead(node, lengths)];
}
