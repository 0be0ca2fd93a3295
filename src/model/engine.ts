import type { Change } from "./change";
import type { CompareQueries } from "./compare";
import type { DataQueries } from "./data";
import type { ExportQueries } from "./export";
import type { MapQueries } from "./map";
import type { MemoryQueries, TimingQueries } from "./memory";
import type { PortQueries } from "./port";
import type { PuzzleQueries, QuestionQueries } from "./question";
import type { ReferenceQueries } from "./reference";
import type { PieceRow, Update, View } from "./screen";
import type { StepsQueries } from "./steps";

export interface CoreQueries {
  /** Edits and explains in one trip. */
  update(source: string, changes: Change[], view: View): Update;
}

export interface PieceQueries {
  /** Rows `from` to `from + count` of the focused split. */
  pieces(source: string, view: View, from: number, count: number): PieceRow[];
}

/** All that the UI can ask. A query about the focused split starts with `(source, view)`. */
export interface Engine
  extends CoreQueries,
    PieceQueries,
    DataQueries,
    StepsQueries,
    MemoryQueries,
    TimingQueries,
    ExportQueries,
    CompareQueries,
    PortQueries,
    MapQueries,
    ReferenceQueries,
    QuestionQueries,
    PuzzleQueries {}

/** The engine as the UI is handed it, wherever it runs. */
export type EngineClient = {
  [Name in keyof Engine]: (
    ...parameters: Parameters<Engine[Name]>
  ) => Promise<Awaited<ReturnType<Engine[Name]>>>;
};
