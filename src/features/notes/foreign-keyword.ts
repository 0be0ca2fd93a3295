import { isListMode, type Mode } from "../../core/partitions/cuts";
import { respell } from "../../edit/call-edits";
import type { TextEdit } from "../../edit/text";
import { CALLS, frameworkOf, shortName } from "../../frameworks/registry";
import { keywordOf, parameterNamed } from "../../frameworks/split-calls/bind";
import { formOf } from "../../frameworks/split-calls/run-call";
import type { Call, Parameter } from "../../frameworks/types";
import type { Trace, WrittenArgument, WrittenSplit } from "../../snippet/trace";
import { proposeEdits } from "../fixes/propose";
import type { Finding } from "./note-kind";

/** A keyword that the call does not take, and the call that does take it. */
interface BorrowedKeyword extends Required<WrittenArgument> {
  owner: Call;
  role: Parameter["role"];
  /** How its owner would read the value, if that is the count, size or list. */
  mode: Mode | undefined;
}

const MODE_WORDS: Partial<Record<Mode, string>> = {
  count: "a count",
  size: "a size",
  sizes: "sizes",
  positions: "places to cut",
};

function borrowedKeywords(call: Call, { method, arguments: written }: WrittenSplit): BorrowedKeyword[] {
  return written.flatMap(({ keyword, value, span }) => {
    if (!keyword || parameterNamed(call, keyword.name, method)) return [];
    for (const owner of [...frameworkOf(call).calls, ...CALLS]) {
      const parameter =
        parameterNamed(owner, keyword.name, false) ?? parameterNamed(owner, keyword.name, true);
      if (!parameter) continue;
      const mode = parameter.takes?.find((each) => isListMode(each) === "items" in value);
      return [{ keyword, value, span, owner, role: parameter.role, mode }];
    }
    return [];
  });
}

/** The keyword under which a call takes the same thing. */
function keywordIn(
  call: Call,
  method: boolean,
  role: Parameter["role"],
  isList: boolean,
): string | undefined {
  const own = call.parameters.find((parameter) => parameter.role === role && parameter.only !== "position");
  return own && ((isList && own.listName) || keywordOf(own, method));
}

/** Turns the split into `target`, with each keyword as `target` spells it. */
function editsFor(trace: Trace, split: WrittenSplit, call: Call, target: Call): TextEdit[] {
  const { method, calleeSpan } = split;
  const borrowed = borrowedKeywords(call, split);
  const renames = split.arguments.flatMap(({ keyword, value }) => {
    if (!keyword || parameterNamed(target, keyword.name, method)) return [];
    const meaning =
      parameterNamed(call, keyword.name, method) ?? borrowed.find((each) => each.keyword === keyword);
    const text = meaning && keywordIn(target, method, meaning.role, "items" in value);
    return text ? [{ span: keyword.span, text }] : [];
  });
  if (target === call) return renames;
  return [{ span: calleeSpan, text: method ? shortName(target) : respell(trace, target.path) }, ...renames];
}

/** The calls of the same framework that read the value as the keyword's owner does, the closest first. */
function callsThatRead(call: Call, method: boolean, owner: Call, mode: Mode): Call[] {
  const able = frameworkOf(call).calls.filter(
    (other) => formOf(other, mode) && !other.fixedAxis && (other.method || !method),
  );
  const sameRule = able.filter((other) => formOf(other, mode)?.rule === formOf(owner, mode)?.rule);
  return [...new Set([...sameRule, ...able])];
}

/** Keywords that belong to another call: `axis=` for `dim=`, or `chunks=` in a call that takes a size. */
export function foreignKeyword(trace: Trace, split: WrittenSplit): Finding | undefined {
  const { call, method } = split;
  const borrowed = call ? borrowedKeywords(call, split) : [];
  const misread = borrowed.find(({ mode }) => call && mode && !formOf(call, mode));
  const first = misread ?? borrowed[0];
  if (!call || !first) return undefined;
  const { keyword, owner, role, mode, value } = first;
  const note = { code: "foreign-keyword", span: keyword.span };
  const whose = `\`${keyword.name}\` is a keyword of \`${owner.path}\``;
  if (misread && mode) {
    return {
      ...note,
      message: `${whose}, where it means ${MODE_WORDS[mode]}. \`${call.path}\` does not take ${MODE_WORDS[mode]}.`,
      fixes: () =>
        callsThatRead(call, method, owner, mode).map((target) =>
          proposeEdits(trace, `Call \`${target.path}\``, editsFor(trace, split, call, target)),
        ),
    };
  }
  const own = keywordIn(call, method, role, "items" in value);
  if (!own) return undefined;
  return {
    ...note,
    message: `${whose}. In \`${call.path}\` it is \`${own}\`.`,
    fixes: () => [proposeEdits(trace, `Write \`${own}=\``, editsFor(trace, split, call, call))],
  };
}
