import type { Engine } from "../model/engine";
import { coreQueries } from "./core-queries";
import { createSession } from "./session";

/** Every query that the site asks. */
export function createEngine(): Engine {
  const session = createSession();
  return { ...coreQueries(session) };
}
