import type { Trace } from "../../snippet/trace";

/** Lengths that we suggested may fit by chance, so alone they are no evidence against the code. */
export function hasAssumedValues({ needs }: Trace): boolean {
  return needs.some(({ suggestion }) => suggestion !== undefined);
}
