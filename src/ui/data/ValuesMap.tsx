import { type KeyboardEvent, type PointerEvent, type ReactElement, useId, useRef, useState } from "react";
import { clamp } from "../../core/clamp";
import { formatCount } from "../../core/words";
import type { AxisRange, ValuesMapView, ValuesOutline, ValuesPlane } from "../../features/values/types";
import { Button } from "../parts/Button";
import { useQuery } from "../store/use-query";
import { BAND, Bands, CellTexts } from "./MapMarks";
import { PixelCanvas } from "./PixelCanvas";
import { type CameraMove, useGestures } from "./use-gestures";
import {
  type Camera,
  FITTED,
  isZoomed,
  positionAt,
  revealing,
  stretchOf,
  toPixels,
  type Viewport,
  type ViewportAxis,
  viewportOf,
  zoomed,
} from "./viewport";

interface ValuesMapProps {
  outline: ValuesOutline;
  plane: ValuesPlane;
  /** The width that it may take. */
  room: number;
}

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };
/** An arrow key moves at least this many pixels. */
const KEY_PIXELS = 8;

function Legend({ map, plane }: { map: ValuesMapView; plane: ValuesPlane }): ReactElement {
  const { scale, pixels, rows, columns, bands } = map;
  const span = ({ from, to }: AxisRange): string => `${formatCount(from)} to ${formatCount(to - 1)}`;
  const isSample = pixels.width < columns.to - columns.from || pixels.height < rows.to - rows.from;
  return (
    <div className="values-legend muted">
      {plane.channels === undefined && (
        <span className="row mono">
          {scale.low}
          <span
            className="values-scale"
            style={{ backgroundImage: `linear-gradient(to right, ${scale.colours.join()})` }}
          />
          {scale.high}
        </span>
      )}
      <span>
        {plane.rows === undefined ? "Positions" : `Rows ${span(rows)}, columns`} {span(columns)}.
        {isSample && !plane.image && " Each pixel shows one of the elements under it."}
        {scale.sampled && " The scale comes from a sample."}
        {!bands && " Zoom in to see the cuts."}
      </span>
    </div>
  );
}

/** A plane of the input as a heat map or an image, with the cuts on it. */
export function ValuesMap({ outline, plane, room }: ValuesMapProps): ReactElement {
  const { shape, axis, name } = outline;
  const [rows, columns] = [shape[plane.rows ?? -1] ?? 1, shape[plane.columns] ?? 1];
  const upright = axis !== undefined && axis === plane.rows;
  const viewportFor = (camera: Camera): Viewport =>
    viewportOf(rows, columns, plane.image, room - (upright ? BAND : 0), camera);
  const [camera, setCamera] = useState(FITTED);
  const [[row, column], setCursor] = useState<[number, number]>([0, 0]);
  const surface = useRef<HTMLDivElement>(null);
  const help = useId();
  const viewport = viewportFor(camera);
  const { across, down } = viewport;
  const move: CameraMove = (change) => setCamera((now) => change(viewportFor(now)));
  useGestures(surface, viewport, move);
  const { data: map } = useQuery("valuesMap", {
    plane,
    rows: stretchOf(down),
    columns: stretchOf(across),
    width: across.room,
    height: down.room,
  });
  const { data: readout } = useQuery("valueAt", plane, row, column);

  // A point of the cursor's cell that keeps the first and the last cell against their edges.
  const anchorOf = (track: ViewportAxis, position: number): number =>
    clamp(toPixels(track, position + position / (track.length - 1 || 1)), 0, track.room);
  const zoomBy = (factor: number): void =>
    move((now) => zoomed(now, factor, [now.across.room / 2, now.down.room / 2]));

  function press(event: KeyboardEvent): void {
    const [arrow, factor] = [ARROWS[event.key], ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || factor || event.key === "0")) return;
    event.preventDefault();
    if (arrow) {
      const stepped = (track: ViewportAxis, from: number, sign: number): number =>
        clamp(
          from + sign * Math.ceil(KEY_PIXELS / track.cell) * (event.shiftKey ? 10 : 1),
          0,
          track.length - 1,
        );
      const next: [number, number] = [stepped(down, row, arrow[0]), stepped(across, column, arrow[1])];
      setCursor(next);
      move((now) => revealing(now, ...next));
    } else if (factor)
      move((now) => zoomed(now, factor, [anchorOf(now.across, column), anchorOf(now.down, row)]));
    else setCamera(FITTED);
  }

  function point({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    setCursor([positionAt(down, clientY - top), positionAt(across, clientX - left)]);
  }

  const [cursorWidth, cursorHeight] = [Math.max(across.cell, KEY_PIXELS), Math.max(down.cell, KEY_PIXELS)];
  return (
    <figure className="stack">
      <div
        className="values-frame"
        style={{ marginLeft: upright ? BAND : 0, marginTop: axis === plane.columns ? BAND : 0 }}
      >
        <div
          ref={surface}
          className={`values-surface ${isZoomed(viewport) ? "zoomed" : ""}`}
          style={{ width: across.room, height: down.room }}
          role="application"
          aria-label={`${plane.image ? "Image" : "Heat map"} of ${name}`}
          aria-describedby={help}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys, so it needs the focus.
          tabIndex={0}
          onKeyDown={press}
          onPointerMove={point}
          onPointerDown={point}
        >
          {map && (
            <PixelCanvas
              pixels={map.pixels}
              style={{
                left: toPixels(across, map.columns.from),
                top: toPixels(down, map.rows.from),
                width: (map.columns.to - map.columns.from) * across.cell,
                height: (map.rows.to - map.rows.from) * down.cell,
              }}
            />
          )}
          {map?.texts && <CellTexts map={map} viewport={viewport} />}
          <span
            className="values-cursor"
            style={{
              left: toPixels(across, column + 0.5) - cursorWidth / 2,
              top: toPixels(down, row + 0.5) - cursorHeight / 2,
              width: cursorWidth,
              height: cursorHeight,
            }}
          />
        </div>
        <svg className="values-bands" width={across.room} height={down.room} aria-hidden="true">
          {map?.bands && (
            <Bands
              bands={map.bands}
              along={upright ? down : across}
              depth={upright ? across.room : down.room}
              upright={upright}
            />
          )}
        </svg>
      </div>
      <figcaption className="values-caption">
        <div className="row">
          <Button aria-label="Zoom in" onClick={() => zoomBy(2)}>
            +
          </Button>
          <Button aria-label="Zoom out" onClick={() => zoomBy(0.5)}>
            −
          </Button>
          <Button onClick={() => setCamera(FITTED)}>Fit</Button>
          <code className="values-readout" aria-live="polite">
            {readout}
          </code>
        </div>
        {map && <Legend map={map} plane={plane} />}
        <p id={help} className="muted">
          Click it and scroll, or pinch, to zoom. Keys: arrows, + and −, 0 to fit.
        </p>
      </figcaption>
    </figure>
  );
}
