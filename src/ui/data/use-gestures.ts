import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { type RefObject, useEffect, useRef } from "react";
import { clamp } from "../../core/clamp";
import { type Camera, isZoomed, panned, type Viewport, zoomed } from "./viewport";

/** Changes the camera, given what is in view at that moment. */
export type CameraMove = (change: (viewport: Viewport) => Camera) => void;

/** Wheel, drag, pinch and double click. Only each step of d3's transform is used, as the two axes scale apart. */
export function useGestures(
  element: RefObject<HTMLElement | null>,
  viewport: Viewport,
  move: CameraMove,
): void {
  const latest = useRef({ viewport, move });
  latest.current = { viewport, move };
  useEffect(() => {
    const surface = element.current;
    if (!surface) return;
    let last = zoomIdentity;
    const behaviour = zoom<HTMLElement, unknown>()
      .duration(0)
      .filter((event: MouseEvent | TouchEvent) => {
        // Scrolling past the map must not get caught in it.
        if (event.type === "wheel") return event.ctrlKey || surface.matches(":focus");
        return "touches" in event
          ? event.touches.length > 1 || isZoomed(latest.current.viewport)
          : !event.button;
      })
      .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        const factor = transform.k / last.k;
        const [byX, byY] = [transform.x - factor * last.x, transform.y - factor * last.y];
        last = transform;
        latest.current.move((now) => {
          if (factor === 1) return panned(now, byX, byY);
          return zoomed(now, factor, [
            clamp(byX / (1 - factor), 0, now.across.room),
            clamp(byY / (1 - factor), 0, now.down.room),
          ]);
        });
      });
    select(surface).call(behaviour);
    return () => void select(surface).on(".zoom", null);
  }, [element]);
}
