// The code of the Values panel, which `queries.ts` loads in one piece on first use.

export { patchSheetOf } from "./patch-sheet";
export { outlineOf, shownOf } from "./shown-split";
export { summariesOf } from "./statistics";
export { cardsOf, describeCell, mapOf } from "./values-map";
