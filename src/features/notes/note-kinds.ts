import { shapeConflictNotes } from "../errors/raised-in-code";
import { assumedCode } from "./kinds/assumed-code";
import { assumedLayout } from "./kinds/assumed-layout";
import { assumedPath } from "./kinds/assumed-path";
import { cutsThrough } from "./kinds/cuts-through";
import { failedSplit } from "./kinds/failed-split";
import { failedStep } from "./kinds/failed-step";
import { leftOut } from "./kinds/left-out";
import { sizeOrCount, sizesOrPositions } from "./kinds/misread-arguments";
import { mixedParts } from "./kinds/mixed-parts";
import { neverRuns } from "./kinds/never-runs";
import { otherAxis } from "./kinds/other-axis";
import { overlapOrGap } from "./kinds/overlap-or-gap";
import { emptyPiece, fewerPieces, unevenPieces } from "./kinds/piece-widths";
import { scrambled } from "./kinds/scrambled";
import { shards } from "./kinds/shards";
import { signatureMistakes } from "./kinds/signature-mistakes";
import { splitTable } from "./kinds/split-table";
import { stripsBesideTiles } from "./kinds/strips-beside-tiles";
import { wrongSize } from "./kinds/wrong-size";
import { wrongWidth } from "./kinds/wrong-width";
import type { NoteKind } from "./note-kind";

/** Every kind of note, in the order in which the notes on one split are listed. */
export const NOTE_KINDS: NoteKind[] = [
  neverRuns,
  shapeConflictNotes,
  assumedCode,
  assumedPath,
  scrambled,
  stripsBesideTiles,
  mixedParts,
  cutsThrough,
  shards,
  failedSplit,
  failedStep,
  wrongWidth,
  signatureMistakes,
  sizeOrCount,
  sizesOrPositions,
  otherAxis,
  wrongSize,
  fewerPieces,
  unevenPieces,
  emptyPiece,
  overlapOrGap,
  leftOut,
  splitTable,
  assumedLayout,
];
