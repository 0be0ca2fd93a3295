import type { ScopeStore } from "./store";

/** Changes closer together than the lull are a rush, as in a drag or under a held key. In milliseconds. */
const RUSH = { lull: 60, beat: 150 };

export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * Resolves once the figure is painted, so that what follows it cannot hold that frame up.
 * In a rush, all that follows waits for the next lull or beat, and leaves the figure the frames between.
 */
export async function afterFigure(store: ScopeStore): Promise<void> {
  const beat = Math.ceil(performance.now() / RUSH.beat) * RUSH.beat;
  const timeLeft = (): number => {
    const { at, gap } = store.getState().pace;
    return gap < RUSH.lull ? Math.min(at + RUSH.lull, beat) - performance.now() : 0;
  };
  while (timeLeft() > 0) await new Promise((resolve) => setTimeout(resolve, Math.ceil(timeLeft())));
  await afterPaint();
}
