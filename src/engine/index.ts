import type { Engine } from "../model/engine";
import { compareQueries } from "./compare-queries";
import { coreQueries } from "./core-queries";
import { dataQueries } from "./data-queries";
import { mapQueries } from "./map-queries";
import { memoryQueries } from "./memory-queries";
import { pieceQueries } from "./piece-queries";
import { portQueries } from "./port-queries";
import { referenceQueries } from "./reference-queries";
import { exportQueries } from "./render-svg";
import { createSession } from "./session";
import { stepsQueries } from "./steps-queries";

/** Every query that the site asks. Those of the lessons load when they are first asked. */
export function createEngine(): Engine {
  const session = createSession();
  const questions = async () => (await import("./question-queries")).questionQueries(session);
  const puzzles = async () => (await import("./puzzle-queries")).puzzleQueries(session);
  return {
    ...coreQueries(session),
    ...pieceQueries(session),
    ...dataQueries(session),
    ...stepsQueries(session),
    ...compareQueries(session),
    ...portQueries(session),
    ...mapQueries(session),
    ...exportQueries(session),
    ...memoryQueries(session),
    ...referenceQueries(),
    timeAxes: async (...parameters) =>
      (await import("./timing-queries")).timingQueries(session).timeAxes(...parameters),
    uncut: async (...parameters) => (await questions()).uncut(...parameters),
    judge: async (...parameters) => (await questions()).judge(...parameters),
    goal: async (...parameters) => (await puzzles()).goal(...parameters),
    attempt: async (...parameters) => (await puzzles()).attempt(...parameters),
  };
}
