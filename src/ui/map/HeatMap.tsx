import { type ScaleLinear, scaleLinear } from "d3-scale";
import { pointer } from "d3-selection";
import { type KeyboardEvent, type MouseEvent, type ReactElement, useMemo } from "react";
import { clamp } from "../../core/clamp";
import { formatCount } from "../../core/words";
import { MAP_SIDE, type MapCorner, type MapKind } from "../../features/map/types";
import { Texture } from "./Texture";

interface HeatMapProps {
  grid: MapKind[][];
  corner: MapCorner;
  width: number;
  /** What the number means: "count", "size" or both. */
  numberLabel: string;
  /** The cell of the snippet as it stands. */
  current: MapCorner | undefined;
  cursor: MapCorner;
  onCursor(cell: MapCorner | undefined): void;
  onLoad(cell: MapCorner): void;
}

type MapScale = ScaleLinear<number, number>;

const ROW_HEIGHT = 5;
const DIGIT_WIDTH = 7;
const MARGIN = { top: 6, right: 12, bottom: 36 };
const LAST = MAP_SIDE - 1;

/** How far a key moves the cursor, in lengths and in numbers. */
const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  PageUp: [0, 8],
  PageDown: [0, -8],
  Home: [-LAST, 0],
  End: [LAST, 0],
};

/** The scales count cells from the corner, which keeps them exact at any length. */
function runPath(toX: MapScale, toY: MapScale, row: number, from: number, to: number): string {
  return `M${toX(from)} ${toY(row)}H${toX(to)}V${toY(row + 1)}H${toX(from)}z`;
}

/** One path for each kind, with neighbours in a row joined. */
function pathsOf(grid: MapKind[][], toX: MapScale, toY: MapScale): [MapKind, string][] {
  const paths = new Map<MapKind, string>();
  grid.forEach((kinds, row) => {
    let from = 0;
    kinds.forEach((kind, column) => {
      if (kinds[column + 1] === kind) return;
      paths.set(kind, (paths.get(kind) ?? "") + runPath(toX, toY, row, from, column + 1));
      from = column + 1;
    });
  });
  return [...paths];
}

/** The cells, counted from the corner, whose values are round. */
function ticksFrom(first: number, most: number): number[] {
  const step = [8, 16, 32].find((candidate) => MAP_SIDE / candidate <= most) ?? MAP_SIDE;
  return Array.from({ length: MAP_SIDE }, (_, cell) => cell).filter(
    (cell) => (first + cell) % step === 0 || first + cell === 1,
  );
}

export function HeatMap(props: HeatMapProps): ReactElement {
  const { grid, corner, width, numberLabel, current, cursor, onCursor, onLoad } = props;
  const left = 26 + DIGIT_WIDTH * formatCount(corner.number + LAST).length;
  const bottom = MARGIN.top + ROW_HEIGHT * MAP_SIDE;
  const { toX, toY, paths } = useMemo(() => {
    const toX = scaleLinear([0, MAP_SIDE], [left, width - MARGIN.right]);
    const toY = scaleLinear([0, MAP_SIDE], [bottom, MARGIN.top]);
    return { toX, toY, paths: pathsOf(grid, toX, toY) };
  }, [grid, left, bottom, width]);
  const lengthLabelWidth = DIGIT_WIDTH * formatCount(corner.length + LAST).length;

  function cellAt(column: number, row: number): MapCorner {
    const onMap = (cell: number): number => clamp(Math.floor(cell), 0, LAST);
    return { length: corner.length + onMap(column), number: corner.number + onMap(row) };
  }

  function cellUnder(event: MouseEvent): MapCorner {
    const [across, down] = pointer(event.nativeEvent, event.currentTarget);
    return cellAt(toX.invert(across), toY.invert(down));
  }

  function press(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (move)
      onCursor(cellAt(cursor.length - corner.length + move[0], cursor.number - corner.number + move[1]));
    else if (event.key === "Enter" || event.key === " ") onLoad(cursor);
    else return;
    event.preventDefault();
  }

  const [column, row] = [cursor.length - corner.length, cursor.number - corner.number];
  return (
    <svg className="map-plot" viewBox={`0 0 ${width} ${bottom + MARGIN.bottom}`} aria-label="Heat map">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role makes a screen reader pass the arrow keys on. */}
      <g
        className="map-cells"
        role="application"
        aria-label={`Axis length against ${numberLabel}. The arrow keys move, and Enter loads a cell.`}
        tabIndex={0}
        onPointerMove={(event) => onCursor(cellUnder(event))}
        onPointerLeave={(event) => event.pointerType === "mouse" && onCursor(undefined)}
        onClick={(event) => onLoad(cellUnder(event))}
        onKeyDown={press}
      >
        {paths.map(([kind, path]) => (
          <Texture key={kind} kind={kind} path={path} />
        ))}
      </g>
      <path
        className="map-guide"
        d={`M${left} ${toY(row + 0.5)}H${toX(column)}M${toX(column + 0.5)} ${bottom}V${toY(row)}`}
      />
      <path className="map-cursor" d={runPath(toX, toY, row, column, column + 1)} />
      {current && (
        <circle
          className="map-current"
          cx={toX(current.length - corner.length + 0.5)}
          cy={toY(current.number - corner.number + 0.5)}
          r={8}
        />
      )}
      {ticksFrom(corner.length, (width - left) / (lengthLabelWidth + 16)).map((cell) => (
        <text key={cell} x={Math.min(toX(cell + 0.5), width - lengthLabelWidth / 2)} y={bottom + 14}>
          {formatCount(corner.length + cell)}
        </text>
      ))}
      {ticksFrom(corner.number, 8).map((cell) => (
        <text key={cell} className="map-row-label" x={left - 6} y={toY(cell + 0.5) + 4}>
          {formatCount(corner.number + cell)}
        </text>
      ))}
      <text x={toX(MAP_SIDE / 2)} y={bottom + 31}>
        axis length
      </text>
      <text transform={`translate(11 ${toY(MAP_SIDE / 2)}) rotate(-90)`}>{numberLabel}</text>
    </svg>
  );
}
