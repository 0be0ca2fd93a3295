import type { Bounds } from "../core/partitions/cuts";

/** A colour, by the name of its CSS variable. */
export type Tone = "ink" | "muted" | "surface" | "danger" | "warning" | `piece-${number}-${"fill" | "ink"}`;

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Look {
  fill?: Tone;
  /** The opacity of the fill. */
  opacity?: number;
  stroke?: Tone;
  strokeWidth?: number;
  dashed?: boolean;
}

export interface ScenePath extends Look {
  path: string;
}

/** One line of text, centred on `y`. */
export interface SceneLabel {
  text: string;
  x: number;
  y: number;
  size: number;
  tone: Tone;
  anchor: "start" | "middle" | "end";
  bold?: boolean;
  /** It is a cell's value: centred, without spaces, and of one size with the other values of its layer. */
  value?: boolean;
  /** Set in the text font, where all else is set in the code font. */
  prose?: boolean;
}

/** An element of the input. Without `element`, it is every element at that address. */
export interface ActiveElement {
  /** In the input's storage, counted in elements. */
  address: number;
  /** Its place in the input, in row-major order. */
  element?: number;
  /** Set when whole pieces are pointed at, in a picture that is too large to show elements. */
  pieces?: number[];
}

/** What can be pointed at: an element, or a block of elements that have the same owners. */
export interface SceneCell extends Rectangle, ActiveElement {
  element: number;
  /** Its position on the cut axis, in the picture of a split. */
  position?: number;
  /** What is written in it. */
  text?: string;
  /** Its edge as a path, when that is not its rectangle. */
  outline?: string;
  /** Its index in the input and in its pieces, its value and its address. */
  reading: string;
}

export interface SceneLayer {
  /** Set on the layer of a piece. Its entrance animation starts at the offset `gathered`. */
  piece?: { index: number; description: string; gathered: [x: number, y: number] };
  paths: ScenePath[];
  labels: SceneLabel[];
  cells: SceneCell[];
}

/** The grip of the cut between piece `index` and the next, centred on `x` and `y`. */
export interface SceneHandle {
  index: number;
  name: string;
  position: number;
  least: number;
  most: number;
  x: number;
  y: number;
  /** Where the cut itself is. Grips that would touch stand aside from theirs. */
  foot: [x: number, y: number];
  /** It moves up and down. */
  vertical: boolean;
  /** Pixels for each position on the axis. */
  pitch: number;
  /** A drag or a key moves it to multiples of this, such as whole heads. */
  snap?: number;
}

/** Something on its way through a picture: a cell or a tile, or all of a layer. */
export type Mover = ({ fill: Tone; text?: string } | { layer: SceneLayer }) & {
  /** Where it is at each stop, and it stays at the last of them. For a layer, how far it is from where it is drawn. */
  places: Rectangle[];
};

/** What Play shows: the elements going from the input, step by step, to where they end up. */
export interface SceneMotion {
  stops: { label: string; description: string }[];
  movers: Mover[];
  /** The steps are what the picture is about, so the scrubber shows before Play is pressed. */
  leads?: boolean;
}

/** Flat grids of cells, or blocks in 3D for the tensors of rank 3. */
export const WAYS_TO_DRAW = ["grid", "blocks"] as const;

export type DrawAs = (typeof WAYS_TO_DRAW)[number];

/** A picture as plain shapes, in pixels. */
export interface Scene {
  /** At most the width that the layout was given. */
  width: number;
  height: number;
  /** The text alternative. */
  description: string;
  /** Changes when the pieces are other pieces, and not when a cut only moves. */
  identity: string;
  layers: SceneLayer[];
  handles: SceneHandle[];
  /** The to-scale bar, and the stretch of the cut axis that it spans. */
  bar?: Rectangle & Bounds;
  /** Its colours are those of the parts that the pieces mix up, so nothing beside it may use them for pieces. */
  coloursMixedParts?: boolean;
  /** Absent when nothing moves. */
  motion?: SceneMotion;
  /** How it is drawn. Absent when there is no choice, since no tensor in it has rank 3. */
  drawnAs?: DrawAs;
}

/** A tensor in small, with each element in the colour of the piece that it goes to or came from. */
export interface Thumbnail {
  width: number;
  height: number;
  layer: SceneLayer;
  /** The pieces whose colours it shows. */
  pieces: number[];
  /** For a tensor too large to draw whole, what is shown of it: "axes 1 and 2, to scale". */
  note?: string;
}
