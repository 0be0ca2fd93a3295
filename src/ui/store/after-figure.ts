import type { ScopeStore } from "./store";

/** Changes closer together than the lull are a rush, as in a drag or under a held key. In milliseconds. */
const RUSH = { lull: 60, beat: 150 };

/**
 * Resolves once the figure is painted, so that what follows it cannot hold that frame up.
 * In a rush, all that follows waits for the next lull or beat, and leaves the figure the frames between.
 * A costly follower asks for a longer `period` between its beats.
 */
export async function afterFigure(store: ScopeStore, period = RUSH.beat): Promise<void> {
  const beat = Math.ceil(performance.now() / period) * period;
  const timeLeft = (): number => {
    const { at, gap } = store.getState().pace;
    return gap < RUSH.lull ? Math.min(at + RUSH.lull, beat) - performance.now() : 0;
  };
  while (timeLeft() > 0) await new Promise((resolve) => setTimeout(resolve, Math.ceil(timeLeft())));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
