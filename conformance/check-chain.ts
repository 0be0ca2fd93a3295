import { lineAt } from "../src/core/span";
import { explain } from "../src/index";
import { interpret } from "../src/snippet/interpret";
import { type Case, failuresAmong } from "./check-case";

/** The case without what the engine does not claim: unknown values, and strides that reach nothing. */
function claimed(recorded: Case): Case | undefined {
  const { source, expect } = recorded;
  const { status, splits } = explain(source);
  const raisesWhereDimmed = interpret(source).skipped.some(
    ({ from }) => lineAt(source, from) === expect.line,
  );
  if (status === "unread" || status === "needs" || raisesWhereDimmed) return undefined;
  const pieces = expect.pieces?.map((piece, index) => {
    const ours = splits.at(-1)?.pieces.at(index);
    const strides = piece.strides?.map((stride, axis) =>
      piece.shape[axis] === 1 ? (ours?.strides[axis] ?? stride) : stride,
    );
    return { ...piece, strides, values: ours?.known ? piece.values : undefined };
  });
  return { ...recorded, expect: { ...expect, pieces } };
}

/** Random chains of steps may be beyond the engine, which must then say so. */
export function checkChains(cases: Case[]): { understood: number; failures: string[] } {
  const understood = cases.flatMap((recorded) => claimed(recorded) ?? []);
  return { understood: understood.length, failures: failuresAmong(understood) };
}
