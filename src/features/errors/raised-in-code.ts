import { unnamedAxes } from "../../core/axes/axis";
import type { Joining, ShapeConflict } from "../../core/moves/mismatch";
import { lineAt, type Span } from "../../core/span";
import { sameShape } from "../../core/tensor/shape";
import { textAt } from "../../edit/text";
import type { Clash } from "../../figure/layout-clash";
import { ShapeRefusal } from "../../operations/shape-refusal";
import type { TensorNode } from "../../operations/tensor-node";
import type { Trace } from "../../snippet/trace";
import type { NoteKind } from "../notes/note-kind";
import type { FigureKind } from "../screen/figure-kind";
import { originsOf } from "../steps/lineage";
import { tensorName } from "../steps/list-steps";
import { failingCalls } from "./failing-call";
import { explainClash } from "./faults/clash";
import type { ErrorFinding, Misfit } from "./faults/fault";
import { reshapeFault } from "./faults/reshape";
import { isDrawable, misfitScene } from "./misfit-scene";

type JoinConflict = Extract<ShapeConflict, { joining: Joining }>;

function drawnTensor(trace: Trace, node: TensorNode): Required<Clash["tensors"][number]> {
  return { name: tensorName(trace, node), axes: node.axes };
}

function explainJoin(trace: Trace, conflict: JoinConflict, inputs: TensorNode[]): ErrorFinding | undefined {
  const { joining, along } = conflict;
  const nodes = conflict.shapes.map((shape) => inputs.find(({ tensor }) => sameShape(tensor.shape, shape)));
  // Other steps broadcast parts of their shapes, as `matmul` does, and those are not the user's tensors.
  if (joining === "broadcast" && nodes.includes(undefined)) return undefined;
  // `np.array([a, b])` and `vstack` add an axis to concatenate along, which the user's tensors do not have.
  if (along !== undefined && !nodes.some(Boolean) && conflict.shapes.every((shape) => shape[along] === 1)) {
    const shapes = conflict.shapes.map((shape) => shape.toSpliced(along, 1));
    return explainJoin(trace, { joining: "stack", shapes }, inputs);
  }
  const tensors = conflict.shapes.map((shape, side) => {
    const node = nodes[side];
    return node ? drawnTensor(trace, node) : { name: side ? "other" : "first", axes: unnamedAxes(shape) };
  });
  const shapes = tensors.map(({ axes }) => axes.map(({ length, unknown }) => (unknown ? null : length)));
  return explainClash({ clues: { ...conflict, shapes }, tensors, isStandIn: false });
}

function explainConflict(
  trace: Trace,
  { conflict, inputs }: ShapeRefusal,
  code: string,
): ErrorFinding | undefined {
  if ("joining" in conflict) return explainJoin(trace, conflict, inputs);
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
    tensors: input && isOfInput ? [drawnTensor(trace, input)] : [],
    isStandIn: false,
  });
}

interface RaisedStep extends ErrorFinding {
  misfit: Misfit | Clash;
  span: Span;
  input: TensorNode | undefined;
}

/** A step that raises for its shapes, explained as its pasted error would be. After a split, the notes on that split say more. */
function raisedInCode(trace: Trace): RaisedStep | undefined {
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
