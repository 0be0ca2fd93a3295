import { Refusal } from "../../../core/refusal";
import { fillWildcard } from "../../../core/rules/by-list";
import type { Rule } from "../../../core/rules/rule";
import { formatCount } from "../../../core/words";
import { respell, rewriteCall } from "../../../edit/call-edits";
import { argumentSpan, isCallSite, lengthOf, writtenFor } from "../../../edit/site";
import { insertion, textAt } from "../../../edit/text";
import { findFramework, frameworkOf } from "../../../frameworks/registry";
import { formOf } from "../../../frameworks/split-calls/run-call";
import type { Call, Parameter } from "../../../frameworks/types";
import type { SplitSite, Trace } from "../../../snippet/trace";
import { type FixProposal, proposeCall, proposeEdits } from "../../fixes/propose";
import { inputName, shorten } from "../../naming";
import { asMethodOf } from "../as-method-of";
import { floatArgument } from "../float-argument";
import { foreignKeyword } from "../foreign-keyword";
import type { Finding, NoteKind } from "../note-kind";

/** A call that is written the way another call, or an older version, takes it. */
export const signatureMistakes: NoteKind = {
  onFailure(trace, { site, refusal }) {
    if (!(site.outcome instanceof Refusal)) return [];
    const mistake =
      argumentOrder(trace, site) ??
      foreignKeyword(trace, site) ??
      missingMethod(trace, site, refusal) ??
      floatArgument(trace, site);
    if (mistake) return [mistake];
    return [wildcardSize(trace, site), axisAsOption(trace, site)].filter((guess) => guess !== undefined);
  },
};

/** The arguments in the order that an old version took them in. */
function argumentOrder(trace: Trace, site: SplitSite): Finding | undefined {
  const { source } = trace;
  const order = site.call?.formerOrder;
  const positional = site.arguments.filter(({ keyword }) => !keyword);
  const writtenAs = (role: Parameter["role"]) => positional[order?.roles.indexOf(role) ?? -1];
  if (!order || writtenAs("input")?.value.kind !== "tensor" || writtenAs("axis")?.value.kind !== "int")
    return undefined;
  const edits = order.roles.flatMap((_, place) => {
    const [here, meant] = [positional[place], writtenAs(site.call?.parameters[place]?.role ?? "ignored")];
    return here && meant ? [{ span: here.span, text: textAt(source, meant.span) }] : [];
  });
  return {
    code: "argument-order",
    message: `This is the order of \`${site.call?.path}\` before ${order.until}, with the axis first. Now the tensor \`${inputName(source, site)}\` comes first and the axis third.`,
    span: site.span,
    fixes: () => [proposeEdits(trace, "Put the tensor first", edits)],
  };
}

/** A -1 among the sizes, in a call for which it does not stand for the rest. */
function wildcardSize(trace: Trace, site: SplitSite): Finding | undefined {
  if (!isCallSite(site)) return undefined;
  const { call, request } = site;
  const { mode, value } = request.argument;
  if (mode !== "sizes" || value.filter((size) => size === -1).length !== 1) return undefined;
  const filled = fillWildcard(lengthOf(site), value);
  const rest = filled[value.indexOf(-1)] ?? 0;
  const fixes = (): FixProposal[] =>
    proposeCall(trace, site, `Write ${rest} for the -1`, { call, argument: { mode, value: filled } });
  const message = `In \`${call.path}\` this -1 does not stand for what the other sizes leave, which is ${formatCount(rest)}.`;
  return { code: "wildcard-size", message, span: argumentSpan(site), fixes, isGuess: true };
}

/** An axis given by position, in the place of another parameter. */
function axisAsOption(trace: Trace, site: SplitSite): Finding | undefined {
  const { call } = site;
  const [option] = writtenFor(site, "option");
  const axis = call?.parameters.find(({ role, only }) => role === "axis" && only !== "position");
  if (!option || option.keyword || !axis || writtenFor(site, "axis").length > 0) return undefined;
  const { span } = option;
  const fixes = (): FixProposal[] => [
    proposeEdits(trace, `Write \`${axis.name}=\``, [insertion(span.from, `${axis.name}=`)]),
  ];
  const taken = call?.parameters.find(({ role }) => role === "option")?.name;
  const message = `In this place \`${call?.path}\` takes \`${taken}\`, so \`${shorten(textAt(trace.source, span))}\` is not read as the axis.`;
  return { code: "axis-position", message, span, fixes, isGuess: true };
}

/** A split written as a method, on a tensor whose framework has only the function. */
function missingMethod(trace: Trace, site: SplitSite, refusal: Refusal): Finding | undefined {
  const framework = findFramework(site.input.framework);
  if (refusal.reason !== "no-method" || !framework) return undefined;
  const { source } = trace;
  const { call } = site;
  const input = textAt(source, site.inputSpan);
  const isOwn = call && frameworkOf(call) === framework;
  const written = source
    .slice(site.calleeSpan.to, site.span.to)
    .replace(/^\s*\(\s*(\))?/, (_, closed) => `(${input}${closed ?? ", "}`);
  const asFunction = isOwn
    ? [
        proposeEdits(trace, `Call \`${call.path}\``, [
          { span: site.span, text: respell(trace, call.path) + written },
        ]),
      ]
    : [];
  const request = call && asMethodOf([call], site)?.request;
  // `array_split` is `tensor_split` and not `chunk`, so the calls that follow the same rule come first.
  const ruleOf = (other: Call | undefined): Rule | undefined =>
    other && request && formOf(other, request.argument.mode)?.rule;
  const sameRule = framework.calls.filter((other) => ruleOf(other) === ruleOf(call));
  const asSimilarCall = [...new Set([...sameRule, ...framework.calls])].flatMap((other) =>
    request && !other.fixedAxis && formOf(other, request.argument.mode)
      ? [proposeEdits(trace, `Call \`${other.path}\``, [rewriteCall(trace, site, other, request, input)])]
      : [],
  );
  const brief = `${framework.title} spells this split another way, which may read the argument differently.`;
  return {
    code: "no-method",
    message: `\`${inputName(source, site)}\` is a ${framework.title} tensor, which has no \`.${textAt(source, site.calleeSpan)}\` method. ${brief}`,
    brief,
    span: site.calleeSpan,
    fixes: () => [...asFunction, ...asSimilarCall],
  };
}
