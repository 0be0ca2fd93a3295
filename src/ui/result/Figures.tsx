import { createElement, type ReactElement, useRef } from "react";
import type { Figure } from "../../features/screen/types";
import { Prose } from "../parts/Prose";
import { Picture } from "../picture/Picture";
import { useScope, useScopeStore } from "../store/context";
import type { Gesture } from "../store/requests";
import { isOfSplit } from "./shown-figure";
import { useSceneWidth } from "./use-scene-width";
import "./result.css";

/** How long the pieces take to move apart, as picture.css gives it. */
const PARTING_MILLISECONDS = 320;

interface FiguresProps {
  /** They are not the page's main picture, so their pieces are not tagged and their cuts do not move. */
  secondary?: boolean;
}

/** The picture of each split in view, laid out for the room that there is. */
export function Figures({ secondary }: FiguresProps): ReactElement {
  const screen = useScope((scope) => scope.drawn?.screen);
  const box = useSceneWidth();
  const figures = screen?.figures ?? [];
  return (
    <div ref={box} className="figures stack" data-of-split={isOfSplit(screen)}>
      {figures.map((figure, place) => {
        const fromLast = figures.length - 1 - place;
        const split = figures.length > 1 ? screen?.splits.at(-1 - fromLast) : undefined;
        const title = split && `Line ${split.line}, \`${split.label}\`: ${figure.verdict.headline}`;
        return createElement(OneFigure, { key: fromLast, figure, title, focused: fromLast === 0, secondary });
      })}
    </div>
  );
}

interface OneFigureProps extends FiguresProps {
  figure: Figure;
  title?: string;
  /** The controls and the panels are about this one. */
  focused: boolean;
}

function OneFigure({ figure, title, focused, secondary }: OneFigureProps): ReactElement {
  const { change, setActive, setView } = useScopeStore().getState();
  const active = useScope((scope) => (focused ? scope.active : undefined));
  const dimmed = useScope((scope) => scope.drawn !== scope.reply);
  const still = useScope((scope) => scope.pace.gap < PARTING_MILLISECONDS);
  const gesture = useRef<Gesture>({});
  const moveCut = (index: number, position: number): void =>
    change({ kind: "cut", index, position }, gesture.current);
  return (
    <div className={figure.assumed ? "figure assumed" : "figure"}>
      {title && (
        <p className="figure-title">
          <Prose text={title} />
        </p>
      )}
      {figure.assumed && <p className="assumed-mark">Assumed: drawn with suggested values, not yours</p>}
      <Picture
        scene={figure.scene}
        dimmed={dimmed}
        still={still}
        secondary={secondary}
        playable
        onDrawAs={(way) => setView({ draw: way === "grid" ? undefined : way })}
        active={active}
        onActive={focused ? setActive : undefined}
        onMoveCut={focused && !dimmed ? moveCut : undefined}
        onGestureEnd={() => {
          gesture.current = {};
        }}
      />
    </div>
  );
}
