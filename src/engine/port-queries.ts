import { printedName } from "../advice/compare/use";
import { portRows } from "../advice/port/rows";
import { portSite } from "../advice/port/snippet";
import type { PortQueries } from "../model/port";
import type { Session } from "./session";

export function portQueries(session: Session): PortQueries {
  return {
    ports(source, view) {
      const { site } = session.focus(source, view);
      return portRows(site, printedName(source, site));
    },
    portSnippet(source, view, framework) {
      const { trace, site } = session.focus(source, view);
      return portSite(trace, site, framework);
    },
  };
}
