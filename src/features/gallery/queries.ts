import type { SceneLayer } from "../../figure/scene";
import { splitMiniature } from "../../figure/split/split-miniature";
import { screenOf } from "../screen/screen";
import { subjectOf } from "../screen/subject";
import type { View } from "../screen/types";
import { createSession } from "../session";
import type { GalleryQueries } from "./types";

/** Narrow enough that cells still show once the picture is shrunk to a card. */
const LAYOUT_WIDTH = 700;

function miniature(source: string, view: View): SceneLayer {
  // A session of its own, so that an example neither sees the opened data nor displaces the user's Trace.
  const session = createSession();
  const { figures, otherFigures, pastedError } = screenOf(session, source, { ...view, width: LAYOUT_WIDTH });
  const { trace, site } = session.focus(pastedError?.snippet ?? source, view);
  const isOfSplit = site && !otherFigures?.some(({ isShown }) => isShown);
  const layers = figures.at(-1)?.scene.layers ?? [];
  const whole = { paths: layers.flatMap(({ paths }) => paths), labels: [], cells: [] };
  return (isOfSplit && splitMiniature(subjectOf(trace, site))) || whole;
}

export function galleryQueries(): GalleryQueries {
  return { miniature };
}
