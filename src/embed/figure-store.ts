import type { EngineClient } from "../engine/queries";
import type { Screen, View } from "../features/screen/types";
import { WAYS_TO_DRAW } from "../figure/scene";
import { createScope, type ScopeStore } from "../ui/store/store";
import type { ViewOptions } from "../ui/view-options";

export interface FigureSettings {
  source: string;
  /** The `split` attribute, which counts only the block's own splits. */
  split: string | undefined;
  /** The other attributes that choose the picture. */
  picture: Pick<ViewOptions, "draw" | "figure" | "from" | "to" | "colour">;
  earlierSplits: number;
  movesCuts: boolean;
  width: number;
}

/** A figure's store, once it has its first reply. It is shown only its own splits, and grips only if they may move. */
export function openFigureStore(client: EngineClient, settings: FigureSettings): Promise<ScopeStore> {
  const { source, split = "", picture, earlierSplits, movesCuts, width } = settings;
  const numbered = /^\d+$/.test(split) ? earlierSplits + Number(split) : undefined;
  const view: View = {
    split: split === "all" ? split : numbered,
    ...picture,
    draw: WAYS_TO_DRAW.find((way) => way === picture.draw),
    width,
  };

  function narrow(screen: Screen): Screen {
    const figures = screen.figures.slice(-Math.max(screen.splits.length - earlierSplits, 1));
    if (!movesCuts) for (const { scene } of figures) scene.handles = [];
    return { ...screen, figures };
  }

  const update: EngineClient["update"] = async (...parameters) => {
    const reply = await client.update(...parameters);
    return { ...reply, screen: narrow(reply.screen) };
  };
  const store = createScope(Object.setPrototypeOf({ update }, client), source, view);
  return new Promise((resolve) => store.subscribe(({ reply }) => reply && resolve(store)));
}
