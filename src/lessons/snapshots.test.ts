import { expect, test } from "vitest";
import { renderSvg } from "../engine/render-svg";
import { LESSONS } from "./course";

const figures = LESSONS.flatMap((lesson) =>
  lesson.steps.map((step) => [`${lesson.id}-${step.id}`, step.source]),
);

test.each(figures)("the figure of %s", async (name, source) => {
  await expect(renderSvg(source)).toMatchFileSnapshot(`snapshots/${name}.svg`);
});
