import { lineAt, lineFinder } from "../../core/span";
import { formatSeries } from "../../core/words";
import { computedArgument } from "../../edit/site";
import { textAt } from "../../edit/text";
import type { TensorNode } from "../../operations/tensor-node";
import type { SplitSite, Trace } from "../../snippet/trace";
import { inputName, shorten } from "../naming";
import { siteAfter } from "./propose";
import type { WorkingFix } from "./try-fix";

const LISTED_LINES = 3;

/** What someone should know before taking a fix, in a sentence or two. */
export function caveatOf(original: Trace, { mended, recut }: WorkingFix): string | undefined {
  const sentences = [
    lostWrite(original, mended),
    recut && frozenArgument(original, recut.site, mended),
    uncheckedLines(mended),
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}

function frozenArgument(original: Trace, site: SplitSite, mended: Trace): string | undefined {
  const after = siteAfter(original, site, mended);
  // A count suits any length, so nothing is lost by writing it as a number.
  if (!after || after.request?.argument.mode === "count") return undefined;
  const namesIn = (text = ""): string[] => text.match(/[\p{L}_][\p{L}\d_.]*/gu) ?? [];
  const written = computedArgument(original.source, site);
  const kept = new Set(namesIn(computedArgument(mended.source, after)));
  if (!written || namesIn(written).every((name) => kept.has(name))) return undefined;
  return `This replaces \`${shorten(written)}\` with fixed numbers, so it suits only an input of this length.`;
}

/** The copies of a piece that the snippet goes on to change in place. */
function changedCopies({ nodes, sites }: Trace): TensorNode[] {
  const inputMemories = new Set(sites.map(({ input }) => input.memory));
  return nodes.filter(({ memory, tensor, inputs: [input] }) => {
    const isChanged = memory !== undefined && memory.storage !== tensor.storage;
    const source = input?.node.memory;
    return isChanged && source !== undefined && source !== memory && inputMemories.has(source);
  });
}

function lostWrite(original: Trace, mended: Trace): string | undefined {
  const [copy] = changedCopies(mended).slice(changedCopies(original).length);
  const site = mended.sites.find(({ input }) => input.memory === copy?.inputs[0]?.node.memory);
  if (!copy?.span || !site) return undefined;
  return `The write then goes to a copy, \`${shorten(textAt(mended.source, copy.span))}\`, and no longer changes \`${inputName(mended.source, site)}\`.`;
}

function uncheckedLines({ source, stop, needs, unfollowed }: Trace): string | undefined {
  if (stop) return `The lines from ${lineAt(source, stop.span.from)} on could not be checked.`;
  const lineOf = lineFinder(source);
  const lines = [...new Set(unfollowed.map(({ from }) => lineOf(from)))];
  if (lines.length > 0) {
    const listed = lines.length > LISTED_LINES ? [...lines.slice(0, LISTED_LINES), "others"] : lines;
    return `What ${lines.length > 1 ? "lines" : "line"} ${formatSeries(listed.map(String))} ${lines.length > 1 ? "do" : "does"} with the pieces could not be checked.`;
  }
  const [need] = needs;
  if (need?.suggestion) return "It was checked with the assumed values.";
  return need && `The lines that depend on \`${shorten(need.text)}\` could not be checked.`;
}
