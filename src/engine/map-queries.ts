import { mapCell, mapGrid, mapSetting } from "../advice/map/map";
import type { MapQueries } from "../model/map";
import type { Session } from "./session";

export function mapQueries(session: Session): MapQueries {
  return { mapSetting: (source, view) => mapSetting(session.focus(source, view).site), mapGrid, mapCell };
}
