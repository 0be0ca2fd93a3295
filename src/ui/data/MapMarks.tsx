import type { ReactElement } from "react";
import { clamp } from "../../core/clamp";
import type { ValuesMapView } from "../../features/values/types";
import { pieceFill } from "../../figure/palette";
import { toPixels, type Viewport, type ViewportAxis } from "./viewport";

/** The thickness of the strip that names the pieces. */
export const BAND = 22;
const CHARACTER = 7.5;

interface BandsProps {
  bands: NonNullable<ValuesMapView["bands"]>;
  along: ViewportAxis;
  /** How far each cut reaches across the map. */
  depth: number;
  /** The cut axis runs down the rows. */
  upright: boolean;
}

/** The cuts as lines over the map, and the pieces as a strip along its edge. */
export function Bands({ bands, along, depth, upright }: BandsProps): ReactElement {
  const pixelOf = (position: number): number => clamp(toPixels(along, position), 0, along.room);
  const cuts = [...new Set(bands.flatMap(({ start, stop }) => [pixelOf(start), pixelOf(stop)]))].sort(
    (first, second) => first - second,
  );
  const path = cuts
    .filter((at) => at > 0.01 && at < along.room - 0.01)
    .map((at) => `M${at} ${-BAND}V${depth}`)
    .join("");
  // Drawn for cuts between columns, and mirrored in the diagonal for cuts between rows.
  return (
    <g transform={upright ? "matrix(0 1 1 0 0 0)" : undefined}>
      {cuts.slice(1).map((to, place) => {
        const from = cuts[place] ?? 0;
        // Pieces that overlap share the strip's height.
        const owners = bands.filter(({ start, stop }) => pixelOf(start) <= from && pixelOf(stop) >= to);
        const height = (BAND - 2) / owners.length;
        const name = owners.map((owner) => owner.name).join(" and ");
        return (
          <g key={place} transform={`translate(${from} ${-BAND})`}>
            {owners.map(({ index }, lane) => (
              <rect key={index} y={lane * height} width={to - from} height={height} fill={pieceFill(index)} />
            ))}
            {name && name.length * CHARACTER < to - from && (
              <text transform={`translate(${(to - from) / 2} ${BAND / 2 - 1}) scale(${upright ? -1 : 1} 1)`}>
                {name}
              </text>
            )}
          </g>
        );
      })}
      <path className="values-halo" d={path} />
      <path className="values-cut" d={path} />
    </g>
  );
}

/** Each cell's value, in black or white as its colour needs. */
export function CellTexts({
  map,
  viewport: { across, down },
}: {
  map: ValuesMapView;
  viewport: Viewport;
}): ReactElement {
  const { texts = [], rows, columns, pixels } = map;
  return (
    <svg width={across.room} height={down.room} aria-hidden="true">
      {texts.map((text, place) => {
        const [row, column] = [
          rows.from + Math.floor(place / pixels.width),
          columns.from + (place % pixels.width),
        ];
        const [red = 0, green = 0, blue = 0] = [...pixels.rgba.subarray(4 * place, 4 * place + 3)].map(
          (level) => (level / 255) ** 2.2,
        );
        const isLight = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18;
        return (
          <text
            key={`${row} ${column}`}
            x={toPixels(across, column + 0.5)}
            y={toPixels(down, row + 0.5)}
            style={{ fill: isLight ? "#000" : "#fff" }}
          >
            {text}
          </text>
        );
      })}
    </svg>
  );
}
