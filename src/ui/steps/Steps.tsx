import { type ReactElement, useId } from "react";
import { stepLabel } from "../../core/words";
import type { StepCard } from "../../features/steps/types";
import { pieceInk } from "../../figure/palette";
import { drawLayer } from "../picture/draw-layer";
import { isOfSplit } from "../result/shown-figure";
import { useScope, useScopeStore } from "../store/context";
import { useQuery } from "../store/use-query";
import { chooseStep, SIDES, sideOf } from "./choose-step";
import "./steps.css";

const PLAIN_THUMBNAIL_WIDTH = 160;

function Step({ card }: { card: StepCard }): ReactElement {
  const store = useScopeStore();
  const side = useScope((scope) => sideOf(scope.drawn?.screen, card.step));
  const { step, operation, name, shape, thumbnail, description, split } = card;
  const { width, height, layer, note } = thumbnail;
  // Numbers must stay legible, but plain colours can shrink so that more cards fit.
  const scale = layer.labels.length > 0 ? 1 : Math.min(PLAIN_THUMBNAIL_WIDTH / width, 1);
  return (
    <li className={split ? "step step-split" : "step"} data-side={side}>
      <div className="step-head">
        <p className="step-line">
          {name && <b>{name} </b>}
          <span className={name && "muted"}>{stepLabel(operation)}</span>
          {split && <span className="step-tag">split here</span>}
        </p>
        {step !== undefined &&
          SIDES.map((each) => (
            <button
              key={each}
              type="button"
              className={`step-side step-${each}`}
              aria-label={`Draw ${each} step ${step}, ${name ?? operation}`}
              aria-pressed={each === side}
              onClick={() => chooseStep(store, each, step)}
            >
              {each}
            </button>
          ))}
      </div>
      <p className="step-shape mono muted">{shape}</p>
      <svg
        width={width * scale}
        height={height * scale}
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={description}
      >
        {drawLayer(layer)}
      </svg>
      {note && <p className="step-note muted">{note}</p>}
    </li>
  );
}

/** The shape at each step around what is drawn, in the colours of that picture. */
export function Steps(): ReactElement | null {
  const { data } = useQuery("steps");
  const showsSplit = useScope((scope) => isOfSplit(scope.drawn?.screen));
  const heading = useId();
  const isOutdated = useScope((scope) => scope.drawn !== scope.reply);
  const areColoursTaken = useScope((scope) => scope.drawn?.screen.figures.at(-1)?.scene.coloursMixedParts);
  if (!data?.chains.length || isOutdated || areColoursTaken) return null;
  return (
    <section className="steps" aria-labelledby={heading}>
      <p className="muted">
        <b id={heading}>Steps</b>{" "}
        {showsSplit && "Each element has the colour of the piece that it goes to, or came from. "}
        Choose any two to see one beside the other.
        {data.partial && ` Only the steps nearest the ${showsSplit ? "split" : "result"} are shown.`}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div className="steps-strip" tabIndex={0}>
        {data.chains.map(({ from, cards }, chain) => (
          <ol key={chain} className="steps-chain">
            {from.length > 0 && (
              <li className="steps-from">
                {from.map(({ name, piece }, place) => (
                  <b
                    key={place}
                    className="step-line"
                    style={{ color: piece === undefined ? undefined : pieceInk(piece) }}
                  >
                    {name}
                  </b>
                ))}
              </li>
            )}
            {cards.map((card, place) => (
              <Step key={place} card={card} />
            ))}
          </ol>
        ))}
      </div>
    </section>
  );
}
