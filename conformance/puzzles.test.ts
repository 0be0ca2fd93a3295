import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { judgeAttempt } from "../src/features/questions/judge-puzzle";
import { PUZZLES, solvedSource } from "../src/lessons/puzzles";
import { interpret } from "../src/snippet/interpret";
import { readJsonLines } from "./json-lines";

describe.each(["torch", "numpy", "jax"])("the puzzles' judge against %s", (framework) => {
  const recorded = readJsonLines(new URL(`puzzles/${framework}.jsonl`, import.meta.url));

  test.each(recorded)("$puzzle: $attempt", ({ puzzle: id, input, attempt, gives }) => {
    const puzzle = PUZZLES.find((each) => each.id === id);
    const solved = recorded.find((each) => each.puzzle === id && each.attempt === puzzle.solution);
    expect(input).toBe(puzzle.input);
    const source = `${input}\n${attempt}`;
    const { right, reply } = judgeAttempt(source, solvedSource(puzzle), framework);
    expect(right, reply).toBe(isDeepStrictEqual(gives, solved.gives));

    const { stop, lastValue } = interpret(source);
    expect(stop?.refusal?.raises).toBe(gives.raises);
    const pieces = lastValue?.kind === "pieces" ? [...lastValue.pieces] : undefined;
    expect(
      pieces?.map((piece) => ({ shape: piece.shape, values: Array.from(piece.values(), Number) })),
    ).toEqual(gives.pieces);
  });
});
