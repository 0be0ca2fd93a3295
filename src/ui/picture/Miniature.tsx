import { type ReactElement, useLayoutEffect, useRef } from "react";
import type { View } from "../../features/screen/types";
import { useEngine } from "../store/use-query";
import { drawLayer } from "./draw-layer";
import "./miniature.css";

/** A snippet's picture in small, with no words. */
export function Miniature({ source, view = {} }: { source: string; view?: View }): ReactElement {
  const { data: layer } = useEngine("miniature", source, view);
  const shapes = useRef<SVGGElement>(null);
  // The room that the words had is cropped away.
  useLayoutEffect(() => {
    if (!layer || !shapes.current) return;
    const { x, y, width, height } = shapes.current.getBBox();
    shapes.current.ownerSVGElement?.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  }, [layer]);
  return (
    <svg className="miniature" aria-hidden="true">
      <g ref={shapes}>{layer && drawLayer(layer)}</g>
    </svg>
  );
}
