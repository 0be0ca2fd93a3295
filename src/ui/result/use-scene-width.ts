import { type RefObject, useLayoutEffect, useRef } from "react";
import { clamp } from "../../core/clamp";
import { useScopeStore } from "../store/context";

const LEAST_WIDTH = 300;
const MOST_WIDTH = 1400;

/** Keeps the nearest store's `view.width` at the width of the block that is given this ref. */
export function useSceneWidth(): RefObject<HTMLDivElement | null> {
  const store = useScopeStore();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => {
      const room = element.clientWidth;
      if (room > 0) store.getState().setView({ width: clamp(room, LEAST_WIDTH, MOST_WIDTH) });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [store]);
  return box;
}
