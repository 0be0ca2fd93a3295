import { buildReference } from "../advice/reference/reference";
import type { ReferenceQueries } from "../model/reference";

export function referenceQueries(): ReferenceQueries {
  return { reference: buildReference };
}
