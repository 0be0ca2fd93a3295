// What PyTorch's calls, and those modelled on them, do with an axis of length 0.

import { cutsFromRuns } from "../../core/rules/make-cuts";
import type { Form } from "../types";

export const oneEmptyPiece: Form["except"] = {
  when: "An empty axis gives one empty piece.",
  cuts: ({ length }) => !length && cutsFromRuns(0, [0, 1]),
};

export const emptyPiecesByCount: Form["except"] = {
  when: "An empty axis gives as many empty pieces as were asked for.",
  cuts: ({ length, number }) => !length && cutsFromRuns(0, [0, number]),
};
