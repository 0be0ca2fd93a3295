import { type ReactElement, useEffect, useState } from "react";
import { formatCount } from "../../core/words";
import type { CopyFrame, LoopOrder } from "../../features/memory/types";
import { pieceFill, pieceInk } from "../../figure/palette";
import { Button } from "../parts/Button";
import { Choice } from "../parts/Choice";
import { Prose } from "../parts/Prose";
import { useQuery } from "../store/use-query";

const STEP_MILLISECONDS = 450;

const ORDERS: { value: LoopOrder; label: string }[] = [
  { value: "piece", label: "Piece by piece" },
  { value: "row", label: "Row by row" },
];

const ORDER_NOTES = {
  piece: "It finishes one piece before the next, so it writes in order and skips through the source.",
  row: "It reads the source once, front to back, and writes to each piece in turn.",
};

/** The block copies that make the pieces, one step at a time. */
export function CopyKernel(): ReactElement | null {
  const [order, setOrder] = useState<LoopOrder>("piece");
  const [wanted, setWanted] = useState(0);
  const [playing, setPlaying] = useState(false);
  const { data } = useQuery("copyFrame", order, wanted);
  const last = (data?.steps ?? 1) - 1;
  const step = Math.min(wanted, last);

  useEffect(() => {
    if (step === last) setPlaying(false);
    if (!playing) return;
    const timer = setTimeout(() => setWanted(step + 1), STEP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [playing, step, last]);

  if (!data) return null;
  const go = (to: number): void => {
    setPlaying(false);
    setWanted(Math.max(Math.min(to, last), 0));
  };
  const toggle = (): void => {
    if (step === last) setWanted(0);
    setPlaying(!playing);
  };
  const place = `Copy ${formatCount(step + 1)} of ${formatCount(data.steps)}`;
  return (
    <div className="stack memory-part">
      <div className="heading">
        <p>
          <b>How a copy is made.</b> <span className="muted">{ORDER_NOTES[order]}</span>
        </p>
        <Choice<LoopOrder> label="Loop order" options={ORDERS} value={order} onChange={setOrder} />
      </div>
      <Lanes frame={data} />
      <div className="row memory-player">
        <Button look="primary" aria-disabled={last === 0} onClick={toggle}>
          {playing ? "Pause" : "Play"}
        </Button>
        <Button aria-disabled={step === 0} onClick={() => go(step - 1)}>
          Back
        </Button>
        <Button aria-disabled={step === last} onClick={() => go(step + 1)}>
          Step
        </Button>
        <input
          type="range"
          aria-label="Block copy"
          aria-valuetext={place}
          max={last}
          value={step}
          onChange={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <span className="muted">{place}</span>
      </div>
      <div className="stack" aria-live={playing ? "off" : "polite"}>
        <p>
          <Prose text={data.caption} />{" "}
          <span className="muted">
            <Prose text={data.remark} />
          </span>
        </p>
        <dl className="memory-terms">
          {data.terms.map(([name, formula, filled, value]) => (
            <div key={name}>
              <dt>
                <code>{name}</code> {formula}
              </dt>
              <dd className="mono">
                {filled.includes("×") && `${filled} = `}
                <b>{formatCount(value)}</b>
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}

function stageOf(blockStep: number, step: number): "done" | "now" | "due" {
  if (blockStep === step) return "now";
  return blockStep < step ? "done" : "due";
}

const percent = (share: number): string => `${share * 100}%`;

/** The source above, the pieces below, and a ribbon for the block that is on its way. */
function Lanes({ frame: { blocks, step } }: { frame: CopyFrame }): ReactElement {
  const current = blocks.find((block) => block.step === step);
  const starts = blocks.filter(({ piece }, place) => piece !== blocks[place - 1]?.piece);
  return (
    <svg
      className="memory-lanes mono"
      role="img"
      aria-label="Blocks in the source, and their places in the pieces"
    >
      <text y={10}>source</text>
      {current && (
        <svg y={40} height={40} viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path
            style={{ fill: pieceFill(current.piece), stroke: pieceInk(current.piece) }}
            d={`M${current.from} 0h${current.fromWidth}C${current.from + current.fromWidth} .6 ${current.to + current.toWidth} .4 ${current.to + current.toWidth} 1H${current.to}C${current.to} .4 ${current.from} .6 ${current.from} 0`}
          />
        </svg>
      )}
      {[...blocks.filter((block) => block !== current), ...(current ? [current] : [])].map((block) => (
        <g
          key={block.step}
          className={stageOf(block.step, step)}
          style={{ fill: pieceFill(block.piece), color: pieceInk(block.piece) }}
        >
          <rect x={percent(block.from)} y={16} width={percent(block.fromWidth)} height={24} rx={3} />
          <rect x={percent(block.to)} y={80} width={percent(block.toWidth)} height={24} rx={3} />
        </g>
      ))}
      {starts.map(({ piece, name, to }, place) => (
        <svg
          key={piece}
          x={percent(to)}
          width={percent((starts[place + 1]?.to ?? 1) - to)}
          aria-hidden="true"
        >
          <text x={2} y={119} style={{ fill: pieceInk(piece) }}>
            {name}
          </text>
        </svg>
      ))}
    </svg>
  );
}
