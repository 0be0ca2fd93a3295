import { unnamedAxes } from "../../core/axes/axis";
import { lineAt } from "../../core/span";
import { sameShape } from "../../core/tensor/shape";
import { textAt } from "../../edit/text";
import { ShapeRefusal } from "../../operations/shape-refusal";
import type { TensorNode } from "../../operations/tensor-node";
import type { Trace } from "../../snippet/trace";
import type { NoteKind } from "../notes/note-kind";
import type { FigureKind } from "../screen/figure-kind";
import { originsOf } from "../steps/lineage";
import { tensorName } from "../steps/list-steps";
import { failingCalls } from "./failing-call";
import { explainClash } from "./faults/clash";
import type { ErrorFinding } from "./faults/fault";
import { reshapeFault } from "./faults/reshape";
import { isDrawable, misfitScene } from "./misfit-scene";

function explainConflict(
  trace: Trace,
  { conflict, inputs }: ShapeRefusal,
  code: string,
): ErrorFinding | undefined {
  const describe = (node: TensorNode) => ({ name: tensorName(trace, node), axes: node.axes });
  if ("joining" in conflict) {
    const nodes = conflict.shapes.map((shape) => inputs.find(({ tensor }) => sameShape(tensor.shape, shape)));
    // Other steps broadcast parts of their shapes, as `matmul` does, and those are not the user's tensors.
    if (conflict.joining === "broadcast" && nodes.includes(undefined)) return undefined;
    const tensors = conflict.shapes.map((shape, side) => {
      const node = nodes[side];
      return node ? describe(node) : { name: side ? "other" : "first", axes: unnamedAxes(shape) };
    });
    const shapes = tensors.map(({ axes }) => axes.map(({ length, unknown }) => (unknown ? null : length)));
    return explainClash({ clues: { ...conflict, shapes }, tensors, isStandIn: false });
  }
  const [input] = inputs;
  const [failing] = failingCalls(code, ["reshape", "rearrange"]);
  const shape = input?.tensor.shape;
  const isOfInput =
    (conflict.axis === undefined ? input?.tensor.size : shape?.[conflict.axis]) ===
    (conflict.elements ?? conflict.length);
  const clues = { ...conflict, shape: isOfInput ? shape : undefined };
  return reshapeFault.explain({
    clues,
    failing,
    tensors: input && isOfInput ? [describe(input)] : [],
    isStandIn: false,
  });
}

/** A step that raises for its shapes, explained as its pasted error would be. After a split, the notes on that split say more. */
function raisedInCode(trace: Trace) {
  const { source, stop, sites, shardings } = trace;
  if (!(stop?.refusal instanceof ShapeRefusal) || stop.assumed || sites.length + shardings.length > 0)
    return undefined;
  const { span, refusal } = stop;
  const finding = explainConflict(trace, refusal, textAt(source, span));
  // With no misfit, the conflict lies in an axis whose length is not known.
  if (!finding?.misfit) return undefined;
  const detail = `${finding.detail} Line ${lineAt(source, span.from)} raises ${refusal.raises}.`;
  return { ...finding, misfit: finding.misfit, detail, span, input: refusal.inputs[0] };
}

export const shapeConflictNotes: NoteKind = {
  onSnippet(trace) {
    const raised = raisedInCode(trace);
    if (!raised) return [];
    const { code, headline, detail, span, notes = [] } = raised;
    return [
      { code, message: `${headline} ${detail}`, brief: detail, span, leads: { tone: "error", headline } },
      ...notes,
    ];
  },
};

export const shapeConflictFigure: FigureKind = (trace) => {
  const raised = raisedInCode(trace);
  if (!raised || !isDrawable(raised.misfit)) return [];
  const { headline, detail, span, input, misfit } = raised;
  return [
    {
      id: "error",
      label: "Error",
      span,
      precedence: "leading",
      source: input && originsOf(input)[0],
      draw: (width) => ({
        verdict: { tone: "error", headline, detail },
        scene: misfitScene(misfit, width),
        provenance: "Drawn from the shapes at the failing step.",
        assumed: false,
        pieceCount: 0,
      }),
    },
  ];
};
