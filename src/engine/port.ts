import { portSite } from "../advice/port/snippet";
import { interpret } from "../code/interpret";
import type { Ported } from "../model/port";
import { formatSeries } from "../model/words";

/** A whole snippet in another framework whose last line gives the same pieces as this snippet's last split. */
export function port(source: string, framework: string): Ported {
  const trace = interpret(source);
  if (trace.needs.length > 0) {
    const unknown = formatSeries(trace.needs.map(({ text }) => `\`${text}\``));
    return { refused: `The pieces depend on ${unknown}. Add a \`# given\` line for each.` };
  }
  return portSite(trace, trace.sites.at(-1), framework);
}
