import type { Phrase } from "../caption";
import { addBox, addCorner, emptyLayer, fillOf, inkOf, LOOKS } from "../looks";
import type { Look, Rectangle, SceneCell, SceneLayer, Tone } from "../scene";

/** A cell as it was drawn, for Play to move. */
export interface DrawnCell {
  cell: SceneCell;
  fill: Tone;
  /** Absent for a block of elements. */
  index?: readonly number[];
}

const SWATCHES = {
  "in no piece": LOOKS.gap,
  "in more than one piece": "corner",
  "added, not from the input": LOOKS.added,
} satisfies Record<string, Phrase["swatch"]>;

/** What one side of a picture is drawn on. It also gathers what the legend has to explain. */
export class Canvas {
  /** Rulers, borders and names, which lie over the pieces. */
  readonly top = emptyLayer();
  readonly drawn: DrawnCell[] = [];
  /** The legend's phrases, each with its swatch if it has one. */
  readonly notes = new Map<string, Phrase["swatch"]>();
  /** What the legend says of how tensors are drawn, with the names of those that it holds for. */
  readonly remarks = new Map<string, string[]>();
  /** The pieces that own something drawn. */
  readonly pieces = new Set<number>();
  readonly #layers: SceneLayer[] = [];
  readonly #byPiece = new Map<number | undefined, SceneLayer>();

  /** With `describePiece`, each piece gets a layer of its own, which the page tags and a screen reader names. */
  constructor(readonly describePiece?: (piece: number) => string) {}

  get layers(): SceneLayer[] {
    // Lines go over the fills of their layer, whichever was added first.
    for (const { paths } of this.#layers)
      paths.sort((first, second) => Number(!first.fill) - Number(!second.fill));
    return [...this.#layers, this.top];
  }

  /** A layer that covers all earlier ones. */
  newLayer(piece?: number): SceneLayer {
    const layer = emptyLayer();
    if (piece !== undefined && this.describePiece) {
      layer.piece = { index: piece, description: this.describePiece(piece), gathered: [0, 0] };
    }
    this.#layers.push(layer);
    return layer;
  }

  layerOf(piece?: number): SceneLayer {
    const key = this.describePiece ? piece : undefined;
    const layer = this.#byPiece.get(key) ?? this.newLayer(key);
    this.#byPiece.set(key, layer);
    return layer;
  }

  note(text: string): void {
    this.notes.set(text, undefined);
  }

  noteOn(tensorName: string, remark: string): void {
    this.remarks.set(remark, [...(this.remarks.get(remark) ?? []), tensorName]);
  }

  explain(look: keyof typeof SWATCHES): void {
    this.notes.set(look, SWATCHES[look]);
  }

  addCell(layer: SceneLayer, cell: SceneCell, piece: number | undefined, index?: readonly number[]): void {
    layer.cells.push(cell);
    this.drawn.push({ cell, index, fill: piece === undefined ? "surface" : fillOf(piece) });
  }

  /** The look of an element with these owners. They are undefined in a picture that has no pieces. */
  lookOf(owners: number[] | undefined, isAdded = false): Look {
    const first = owners?.[0];
    if (isAdded) {
      this.explain("added, not from the input");
      return first === undefined ? LOOKS.added : { ...LOOKS.added, stroke: inkOf(first) };
    }
    if (first !== undefined) return { fill: fillOf(first) };
    if (!owners) return LOOKS.plain;
    this.explain("in no piece");
    return LOOKS.gap;
  }

  /** Fills a box in the colour of its first owner, and turns its corner down if it has a second. */
  paint(box: Rectangle, owners: number[] | undefined, isAdded: boolean, rounding: number): SceneLayer {
    const [first, second] = owners ?? [];
    for (const owner of owners ?? []) this.pieces.add(owner);
    const layer = this.layerOf(first);
    addBox(layer, this.lookOf(owners, isAdded), box, rounding);
    if (second !== undefined) {
      addCorner(this.top, inkOf(second), box);
      this.explain("in more than one piece");
    }
    return layer;
  }
}
