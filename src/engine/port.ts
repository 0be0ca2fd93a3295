import { portSharding } from "../features/devices/port";
import { askForGivens } from "../features/naming";
import { portSite } from "../features/port/ported-snippet";
import type { Ported } from "../features/port/types";
import { interpret } from "../snippet/interpret";

/** A whole snippet in another framework whose last line gives the same pieces as this snippet's last split. */
export function port(source: string, framework: string): Ported {
  const trace = interpret(source);
  if (trace.needs.length > 0) return { refused: askForGivens("The pieces depend", trace.needs) };
  const [site, sharding] = [trace.sites.at(-1), trace.shardings.at(-1)];
  // Only a tensor on a mesh has a port, so no other sharding takes the place of a split.
  if (sharding && (!site || (sharding.kind === "mesh" && sharding.span.to >= site.span.to)))
    return portSharding(sharding, framework);
  return portSite(trace, site, framework);
}
