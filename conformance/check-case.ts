import { explain, type Piece } from "../src/index";
import { readJsonLines } from "./json-lines";

interface RecordedPiece {
  shape: number[];
  values?: (number | boolean | string)[];
  dtype?: string;
  view?: boolean;
  device?: number;
  offset?: number;
  strides?: number[];
  contiguous?: boolean;
}

export interface Case {
  id: string;
  op?: string;
  source: string;
  expect: { pieces?: RecordedPiece[]; raises?: string; line?: number; notes?: string[] };
}

export function readCases(file: string | URL): Case[] {
  return readJsonLines(file);
}

/** Every way in which the engine differs from a recorded case; none when it conforms. */
export function checkCase({ op, source, expect }: Case): string[] {
  const { status, splits, error, notes } = explain(source);
  const differences: string[] = [];
  const compare = (what: string, got: unknown, recorded: unknown): void => {
    const [left, right] = [JSON.stringify(got), JSON.stringify(recorded)];
    if (recorded !== undefined && left !== right) differences.push(`${what}: got ${left}, recorded ${right}`);
  };
  compare(`status (${error?.message ?? "no error"})`, status, expect.raises ? "raises" : "ok");
  if (expect.raises !== "*") compare("raises", error?.raises, expect.raises);
  compare("line", error?.line, expect.line);
  for (const code of expect.notes ?? [])
    compare(
      `note ${code}`,
      notes.some((note) => note.code === code),
      true,
    );
  if (expect.pieces) {
    const last = splits.at(-1);
    compare("call", last?.call, op);
    compare("pieces", last?.pieces.length, expect.pieces.length);
    expect.pieces.forEach(({ values, ...recorded }, index) => {
      const piece = last?.pieces.at(index);
      for (const [field, value] of Object.entries(recorded))
        compare(`piece ${index} ${field}`, piece?.[field as keyof Piece], value);
      if (values)
        compare(
          `piece ${index} values`,
          piece?.known ? [...piece.values()].map(Number) : "unknown",
          values.map(Number),
        );
    });
  }
  return differences;
}

/** For each case that the engine gets wrong: its id, its source and the first thing that differs. */
export function failuresAmong(cases: Case[]): string[] {
  return cases.flatMap((recorded) => {
    const [difference] = checkCase(recorded);
    return difference ? [`${recorded.id}\n${recorded.source}\n${difference}`] : [];
  });
}
