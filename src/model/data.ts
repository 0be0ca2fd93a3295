import type { Listing, Reading, TableOptions } from "./file";
import type { View } from "./screen";

/** A file that the user chose. The page keeps it, so that it can be read again. */
export interface Chosen {
  /** Differs for each file, and for each way to read it. */
  key: string;
  file: File;
  table?: TableOptions;
}

/** How a slow piece of work ended. Work that was cancelled has none of these. */
export interface Outcome<Result> {
  result?: Result;
  refused?: string;
  readings?: Reading[];
}

export interface Contents {
  total: number;
  matching: number;
  /** The first of those that match, each with its place in the file. */
  listings: (Listing & { place: number })[];
}

/** What a snippet says was opened. */
export interface OpenedStatus {
  id: string;
  label: string;
  /** The expression that it stands for. */
  text: string;
  /** Changed: its `# given` line no longer has the data's shape and dtype. Absent: the engine does not hold it. */
  state: "shown" | "changed" | "absent";
  /** The data's own shape and dtype, where it is held. */
  held?: string;
  remarks: string[];
}

/** Which axes a map shows. The others are held at `index`. */
export interface Plane {
  rows?: number;
  columns: number;
  /** Shown as an image and not as a heat map. */
  image: boolean;
  channels?: number;
  index: number[];
}

/** Positions `from` up to `to` of an axis. */
export interface Stretch {
  from: number;
  to: number;
}

export interface ValuesOutline {
  name: string;
  shape: number[];
  dtype: string;
  axisNames: (string | undefined)[];
  known: boolean;
  /** The cut axis, where there is one. */
  axis?: number;
  pieceCount: number;
  /** Absent when there is nothing to draw. */
  heatPlane?: Plane;
  imagePlane?: Plane;
  prefersImage: boolean;
}

/** Pixels as `ImageData` takes them. */
export interface Pixels {
  width: number;
  height: number;
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

export interface MapRequest {
  plane: Plane;
  rows: Stretch;
  columns: Stretch;
  /** The room on the screen. */
  width: number;
  height: number;
}

export interface MapView {
  rows: Stretch;
  columns: Stretch;
  pixels: Pixels;
  /** Each cell's text in row-major order, when there is room for it. */
  texts?: string[];
  /** The pieces in view, where the cut axis is shown and they are few enough to tell apart. */
  bands?: { index: number; name: string; start: number; stop: number }[];
  /** The values at the ends of the colour scale, and the colours between them. */
  scale: { low: string; high: string; colours: string[]; sampled: boolean };
}

export interface Statistics {
  min: string;
  max: string;
  mean: string;
  /** How many elements are NaN. They are left out of the others. */
  nans: number;
}

export interface PieceCard {
  index: number;
  name: string;
  shape: number[];
  /** The stretch of the plane that the picture covers. */
  rows: number;
  columns: number;
  pixels?: Pixels;
}

/** Finished statistics, why there are none, or the share that is done so far. */
export type Summary = Statistics | string | number;

export interface DataQueries {
  /** Lists the tensors of a file whose names hold every word of `search`. `job` names the work. */
  listData(job: string, chosen: Chosen, search: string): Promise<Outcome<Contents>>;
  /** Reads one tensor and holds it under `id`, beside those that `source` names. */
  loadData(job: string, chosen: Chosen, place: number, id: string, source: string): Promise<Outcome<true>>;
  /** The snippet, edited so that it splits the data held under `id`. */
  bindData(source: string, view: View, id: string): Promise<string>;
  openedData(source: string): OpenedStatus[];
  /** The share of a job that is done. */
  jobProgress(job: string): number;
  cancelJob(job: string): void;
  valuesOutline(source: string, view: View): Promise<ValuesOutline | undefined>;
  valuesMap(source: string, view: View, request: MapRequest): Promise<MapView | undefined>;
  /** One element in words: its indices, its value and its piece. */
  valueAt(source: string, view: View, plane: Plane, row: number, column: number): Promise<string | undefined>;
  pieceCards(source: string, view: View, plane: Plane | undefined, from: number): Promise<PieceCard[]>;
  /** Works for a moment on each call, so ask again, with a new `round`, while any is unfinished. */
  pieceSummaries(source: string, view: View, from: number, round: number): Promise<Record<number, Summary>>;
  /** One piece as .npy, or all as .npz. */
  download(job: string, source: string, view: View, piece: number | "all"): Promise<Outcome<File>>;
}

export const PIECES_PER_PAGE = 12;
