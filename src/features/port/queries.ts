import { printedName } from "../compare/show-call";
import type { Session } from "../session";
import { portSite } from "./ported-snippet";
import { portRows } from "./rows";
import type { PortQueries } from "./types";

export function portQueries(session: Session): PortQueries {
  return {
    ports(source, view) {
      const { trace, site } = session.focus(source, view);
      return portRows(trace, site, printedName(source, site));
    },
    portSnippet(source, view, framework) {
      const { trace, site } = session.focus(source, view);
      return portSite(trace, site, framework);
    },
  };
}
