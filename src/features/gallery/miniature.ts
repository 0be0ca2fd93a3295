import type { SceneLayer } from "../../figure/scene";
import { splitMiniature } from "../../figure/split/split-miniature";
import type { SplitSite, Trace } from "../../snippet/trace";
import { screenOf } from "../screen/screen";
import { subjectOf } from "../screen/subject";
import type { Figure, View } from "../screen/types";
import { createSession } from "../session";
import { splitStrip } from "../steps/split-strip";

/** The two sides of a picture lie side by side in the wide layout, and one under the other in the narrow. */
const WIDE = 700;
const NARROW = 300;
/** A card's width over its height. */
const CARD_SHAPE = 1.5;

/** The pieces alone. Where the input was reshaped first, they are shown on the tensor that it came from. */
function ofSplit(trace: Trace, site: SplitSite): SceneLayer | undefined {
  const earliest = splitStrip(trace, site).chains[0]?.cards[0];
  if (!earliest || earliest.split) return splitMiniature(subjectOf(trace, site));
  return { ...earliest.thumbnail.layer, labels: [] };
}

/** The layers that hold elements. That leaves out rulers, arrows, the legend, and the cards that list devices. */
function elementsOf({ scene, listing }: Figure): SceneLayer {
  const kept = scene.layers.filter(({ cells, piece }) => cells.length > 0 && !(listing && piece));
  return { paths: kept.flatMap(({ paths }) => paths), labels: [], cells: kept.flatMap(({ cells }) => cells) };
}

/** How much of a card a picture's elements leave empty, as a factor from 1. */
function slackOf({ cells }: SceneLayer): number {
  const across = Math.max(...cells.map(({ x, width }) => x + width)) - Math.min(...cells.map(({ x }) => x));
  const down = Math.max(...cells.map(({ y, height }) => y + height)) - Math.min(...cells.map(({ y }) => y));
  const ratio = across / down / CARD_SHAPE;
  return Math.max(ratio, 1 / ratio);
}

export function miniature(source: string, view: View): SceneLayer {
  // A session of its own, so that an example neither sees the opened data nor displaces the user's Trace.
  const session = createSession();
  const wide = screenOf(session, source, { ...view, width: WIDE });
  const { otherFigures = [], pastedError } = wide;
  const { trace, site } = session.focus(pastedError?.snippet ?? source, view);
  const pieces = site && !otherFigures.some(({ isShown }) => isShown) && ofSplit(trace, site);
  if (pieces) return pieces;
  const [best] = [wide, screenOf(session, source, { ...view, width: NARROW })]
    .flatMap(({ figures }) => figures.slice(-1).map(elementsOf))
    .sort((one, other) => slackOf(one) - slackOf(other));
  return { paths: best?.paths ?? [], labels: [], cells: [] };
}
