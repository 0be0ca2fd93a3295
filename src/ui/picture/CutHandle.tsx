import { type KeyboardEvent, type PointerEvent, type ReactElement, useEffect, useRef } from "react";
import { clamp } from "../../core/clamp";
import type { SceneHandle } from "../../figure/scene";

interface CutHandleProps {
  handle: SceneHandle;
  onMove(index: number, position: number): void;
  onEnd?(): void;
}

/** How long a cut may take to arrive where a key sent it, in milliseconds. */
const PATIENCE = 400;

/** A cut as a slider. */
export function CutHandle({ handle, onMove, onEnd }: CutHandleProps): ReactElement {
  const { index, name, position, least, most, x, y, foot, vertical, snap } = handle;
  // A drag keeps the scale that it began with, since the picture is laid out again under the pointer.
  const drag = useRef<{ from: SceneHandle; origin: number; pitch: number; step: number; sent: number }>(
    undefined,
  );
  // Keys can come faster than scenes, and each must count.
  const keyed = useRef({ position, at: Number.NEGATIVE_INFINITY });
  const ending = useRef(onEnd);
  ending.current = onEnd;
  useEffect(() => () => void (drag.current && ending.current?.()), []);

  const grip = useRef<SVGGElement>(null);
  // Browsers ignore touch-action inside an SVG, and React's own touch listeners cannot stop a scroll.
  useEffect(
    () => grip.current?.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false }),
    [],
  );

  const within = (wanted: number): number => clamp(wanted, least, most);

  function grab(event: PointerEvent<SVGGElement>): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const pitch = handle.pitch * (event.currentTarget.ownerSVGElement?.getScreenCTM()?.a ?? 1);
    // Where a pixel spans many positions, the cut snaps to a power of two.
    const step = snap ?? 2 ** Math.max(Math.ceil(Math.log2(2 / pitch)), 0);
    drag.current = {
      from: handle,
      origin: vertical ? event.clientY : event.clientX,
      pitch,
      step,
      sent: position,
    };
  }

  function pull({ clientX, clientY }: PointerEvent): void {
    if (!drag.current) return;
    const { from, origin, pitch, step, sent } = drag.current;
    const moved = (from.vertical ? clientY : clientX) - origin;
    const wanted =
      Math.abs(moved) < 2 ? from.position : within(Math.round((from.position + moved / pitch) / step) * step);
    if (wanted === sent) return;
    drag.current.sent = wanted;
    onMove(index, wanted);
  }

  function release(): void {
    if (drag.current) onEnd?.();
    drag.current = undefined;
  }

  function press(event: KeyboardEvent): void {
    const up = vertical ? -1 : 1;
    const page = Math.max(Math.round((most - least) / 10), 1);
    const by = {
      ArrowRight: 1,
      ArrowLeft: -1,
      ArrowUp: up,
      ArrowDown: -up,
      PageUp: up * page,
      PageDown: -up * page,
      Home: Number.NEGATIVE_INFINITY,
      End: Number.POSITIVE_INFINITY,
    }[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const from = event.timeStamp - keyed.current.at < PATIENCE ? keyed.current.position : position;
    const unit = snap ?? 1;
    const round = by > 0 ? Math.ceil : Math.floor;
    const wanted = within(round((from + by) / unit) * unit);
    keyed.current = { position: wanted, at: event.timeStamp };
    if (wanted !== from) onMove(index, wanted);
  }

  if (keyed.current.position === position) keyed.current.at = Number.NEGATIVE_INFINITY;

  return (
    <>
      <path className="picture-leader" d={`M${foot}L${vertical ? [x - 9, y] : [x, y - 9]}`} />
      <g
        ref={grip}
        className="picture-handle"
        role="slider"
        tabIndex={0}
        aria-label={name}
        aria-valuenow={position}
        aria-valuemin={least}
        aria-valuemax={most}
        aria-orientation={vertical ? "vertical" : "horizontal"}
        transform={`translate(${x} ${y}) rotate(${vertical ? 90 : 0})`}
        onPointerDown={grab}
        onPointerMove={pull}
        onPointerUp={pull}
        onLostPointerCapture={release}
        onKeyDown={press}
        onKeyUp={(event) => /^(Arrow|Page|Home|End)/.test(event.key) && onEnd?.()}
      >
        <rect className="picture-target" x={-12} y={-12} width={24} height={24} rx={7} />
        <rect x={-6.5} y={-9} width={13} height={18} rx={4.5} />
        <path d="M-1.75-3v6M1.75-3v6" />
      </g>
    </>
  );
}
