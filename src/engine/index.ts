import type { Engine } from "../model/engine";
import { compareQueries } from "./compare-queries";
import { coreQueries } from "./core-queries";
import { mapQueries } from "./map-queries";
import { portQueries } from "./port-queries";
import { referenceQueries } from "./reference-queries";
import { createSession } from "./session";
import { stepsQueries } from "./steps-queries";

/** Every query that the site asks. Those of the lessons load when they are first asked. */
export function createEngine(): Engine {
  const session = createSession();
  const questions = async () => (await import("./question-queries")).questionQueries(session);
  return {
    ...coreQueries(session),
    ...stepsQueries(session),
    ...compareQueries(session),
    ...portQueries(session),
    ...mapQueries(session),
    ...referenceQueries(),
    uncut: async (...parameters) => (await questions()).uncut(...parameters),
    judge: async (...parameters) => (await questions()).judge(...parameters),
    attempt: async (...parameters) => (await import("../advice/puzzle")).judgeAttempt(...parameters),
  };
}
