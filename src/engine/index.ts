import { createSession } from "../features/session";
import { firstQueries } from "./first-queries";
import { laterQueries } from "./later-queries";
import type { Engine } from "./queries";

/** Every query that the site asks, on the caller's own thread, as tests and the benchmark ask them. */
export function createEngine(): Engine {
  const session = createSession();
  return { ...firstQueries(session), ...laterQueries(session) };
}
