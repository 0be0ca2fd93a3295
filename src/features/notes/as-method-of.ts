import { type Invoked, invoke } from "../../frameworks/split-calls/invoke";
import { type Plain, toPlain } from "../../frameworks/split-calls/plain-argument";
import type { Call } from "../../frameworks/types";
import type { SplitSite } from "../../snippet/trace";

/** A method call as it is written, had its tensor been one with this method. Undefined where that is not known. */
export function asMethodOf(calls: Call[], site: SplitSite): Invoked | undefined {
  const positional: Plain[] = [{ kind: "tensor", tensor: site.input.tensor }];
  const keywords = new Map<string, Plain>();
  for (const { keyword, value } of site.arguments) {
    if (keyword) keywords.set(keyword.name, toPlain(value));
    else positional.push(toPlain(value));
  }
  try {
    return invoke(calls, positional, keywords, true);
  } catch {
    // The arguments are unknown, past a limit, or of a type for which this framework was not recorded.
    return undefined;
  }
}
