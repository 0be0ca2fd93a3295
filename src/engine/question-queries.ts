import { judge } from "../advice/question";
import { layoutScene } from "../figure/layout";
import type { QuestionQueries } from "../model/question";
import type { Session } from "./session";
import { subjectOf } from "./subject";

const DEFAULT_WIDTH = 640;

export function questionQueries(session: Session): QuestionQueries {
  return {
    async uncut(source, view) {
      const { trace, site } = session.focus(source, view);
      if (!site) return undefined;
      const { name, input, axisNames, pieceName } = subjectOf(trace, site);
      // Naming the axis would give away part of the answer.
      const subject = {
        name,
        input,
        axisNames,
        pieceName,
        axis: undefined,
        marks: new Map(),
        draggable: false,
      };
      return layoutScene(subject, view.width ?? DEFAULT_WIDTH);
    },

    async judge(source, view, question, answer) {
      const { trace, site } = session.focus(source, view);
      return judge(trace, site, question, answer);
    },
  };
}
