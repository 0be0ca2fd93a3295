import { lineAt } from "../../../core/span";
import { capitalised, formatList, formatShape } from "../../../core/words";
import { statementBefore, textAt } from "../../../edit/text";
import type { Stop, Trace } from "../../../snippet/trace";
import { proposeEdits } from "../../fixes/propose";
import { whyViewFails } from "../../memory/view-limits";
import { shorten } from "../../naming";
import { pieceBehind } from "../blame";
import type { Finding, NoteKind } from "../note-kind";

type StepOnView = Required<Pick<Stop, "receiver" | "span">> & { piece?: number };

const VIEW_OR_RESHAPE = "`.view()` never copies, and `.reshape()` copies when it must.";

/** A step that fails because its tensor is a view: a piece, or the result of a transpose or a slice. */
export const failedStep: NoteKind = {
  onSnippet(trace) {
    const { receiver, refusal, span, assumed } = trace.stop ?? {};
    if (refusal?.reason !== "view-fails" || assumed || !receiver || !span || pieceBehind(receiver.node))
      return [];
    const finding = viewFails(trace, { receiver, span });
    // The note on an assumed layout has a verdict of its own.
    if (receiver.node.assumedLayout) return [finding];
    const headline = `\`.view()\` cannot give \`${shorten(textAt(trace.source, receiver.span))}\` this shape without a copy.`;
    const brief = `${finding.brief} Line ${lineAt(trace.source, span.from)} raises ${refusal.raises}.`;
    return [{ ...finding, brief, leads: { tone: "error", headline } }];
  },
  onFailure(trace, { stop: { receiver, span }, refusal }) {
    const piece = pieceBehind(receiver?.node)?.index;
    if (!receiver || piece === undefined) return [];
    if (refusal.reason === "view-fails") return [viewFails(trace, { receiver, span, piece })];
    return refusal.reason === "inplace-on-view" ? [writeToView(trace, { receiver, span, piece })] : [];
  },
};

function viewFails(trace: Trace, { receiver, span, piece }: StepOnView): Finding {
  const { source } = trace;
  const { shape, strides } = receiver.node.tensor;
  const why = whyViewFails(receiver.node.tensor, receiver.lengths);
  const rest = { from: receiver.stepSpan.to, to: span.to };
  return {
    code: "view-fails",
    message: `\`${shorten(textAt(source, receiver.span))}\` has shape ${formatShape(shape)} and strides ${formatList(strides)}${why ? `: ${why}` : ""}. ${VIEW_OR_RESHAPE}`,
    brief: `${why ? `${capitalised(why)}. ` : ""}${VIEW_OR_RESHAPE}`,
    span: receiver.stepSpan,
    marks: piece === undefined ? [] : [[piece, "view fails"]],
    fixes: () => [
      proposeEdits(trace, "Use `.reshape`", [
        { span: receiver.stepSpan, text: textAt(source, receiver.stepSpan).replace("view", "reshape") },
        { span: rest, text: textAt(source, rest).replace(/^\(\s*size\b(?=\s*=[^=])/, "(shape") },
      ]),
    ],
  };
}

function writeToView(trace: Trace, { receiver, span, piece }: Required<StepOnView>): Finding {
  const written = textAt(trace.source, receiver.span);
  const name = `\`${shorten(written)}\``;
  const isName = /^[\w.]+$/.test(written);
  const copy = isName
    ? statementBefore(trace.source, span.from, `${written} = ${written}.clone()`)
    : { span: receiver.span, text: `${written}.clone()` };
  return {
    code: "inplace-on-view",
    message: `${name} is a piece of a tensor with gradients, and autograd does not let such a piece be changed in place. A copy of it can be.`,
    brief: `A copy of ${name} can be changed in place.`,
    span,
    marks: [[piece, "changed in place"]],
    fixes: () => [proposeEdits(trace, `Change a copy of ${name}`, [copy])],
  };
}
