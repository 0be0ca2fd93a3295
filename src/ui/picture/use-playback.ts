import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from "react";
import { clamp } from "../../core/clamp";
import type { Scene } from "../../figure/scene";
import { motionPainter } from "./paint-motion";

/** Each step takes this long, of which the last part is a pause at its stop. */
const STEP_MILLISECONDS = 1300;
const PAUSE_SHARE = 0.2;

export interface Playback {
  /** From 0 at the first stop, through fractions between stops, to the last. */
  position: number;
  isPlaying: boolean;
  /** The elements are between the two ends, so they are painted over the picture. */
  isUnderWay: boolean;
  toggle(): void;
  seek(position: number): void;
}

/** Where the elements are when so many steps' time has passed. With reduced motion they jump from stop to stop. */
function positionAfter(steps: number): number {
  const stop = Math.floor(steps);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return stop;
  return stop + Math.min((steps - stop) / (1 - PAUSE_SHARE), 1);
}

/** Plays a scene's motion on a canvas. It starts only when asked, and a new scene puts it back to the start. */
export function usePlayback(scene: Scene, canvas: RefObject<HTMLCanvasElement | null>): Playback {
  const last = (scene.motion?.stops.length ?? 1) - 1;
  const [state, setState] = useState({ scene, position: 0, isPlaying: false });
  const { position, isPlaying } = state.scene === scene ? state : { position: 0, isPlaying: false };
  const isUnderWay = isPlaying || (position > 0 && position < last);

  const reached = useRef(position);
  reached.current = position;
  useEffect(() => {
    if (!isPlaying) return;
    const [from, began] = [reached.current, performance.now()];
    const stepsDone = Math.floor(from) + (from % 1) * (1 - PAUSE_SHARE);
    let frame = requestAnimationFrame(function advance() {
      const steps = stepsDone + (performance.now() - began) / STEP_MILLISECONDS;
      const next = { scene, position: Math.min(positionAfter(steps), last), isPlaying: steps < last };
      // A frame can come between a pause and the end of this effect, and must not undo the pause.
      setState((now) => (now.isPlaying ? next : now));
      if (steps < last) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, scene, last]);

  const paint = useRef<(position: number) => void>(undefined);
  useLayoutEffect(() => {
    paint.current = isUnderWay && canvas.current ? motionPainter(canvas.current, scene) : undefined;
  }, [canvas, scene, isUnderWay]);
  useLayoutEffect(() => paint.current?.(position));

  return {
    position,
    isPlaying,
    isUnderWay,
    toggle: () => setState({ scene, position: position < last ? position : 0, isPlaying: !isPlaying }),
    seek: (to) => setState({ scene, position: clamp(to, 0, last), isPlaying: false }),
  };
}
