import { inputName } from "../advice/naming";
import { judge } from "../advice/question";
import { layoutScene } from "../figure/layout";
import type { QuestionQueries } from "../model/question";
import { DEFAULT_WIDTH } from "./screen";
import type { Session } from "./session";
import { uncutSubject } from "./subject";

export function questionQueries(session: Session): QuestionQueries {
  return {
    async uncut(source, view) {
      const { site } = session.focus(source, view);
      return (
        site && layoutScene(uncutSubject(inputName(source, site), site.input), view.width ?? DEFAULT_WIDTH)
      );
    },

    async judge(source, view, question, answer) {
      const { trace, site } = session.focus(source, view);
      return judge(trace, site, question, answer);
    },
  };
}
