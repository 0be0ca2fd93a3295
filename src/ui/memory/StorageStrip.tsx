import type { KeyboardEvent, PointerEvent, ReactElement } from "react";
import { clamp } from "../../core/clamp";
import { formatCount } from "../../core/words";
import type { MemoryReport, StorageRun } from "../../features/memory/types";
import { pieceFill, pieceInk } from "../../figure/palette";
import { Prose } from "../parts/Prose";
import { useScope } from "../store/context";
import { useQuery } from "../store/use-query";

/** A storage this short has a cell for each address. */
const MOST_CELLS = 64;

/** One stripe for each piece that holds a run. */
function paint(owners: number[]): string | undefined {
  const stripes = owners.map(
    (owner, place) => `${pieceFill(owner)} 0 ${((place + 1) * 100) / owners.length}%`,
  );
  return owners.length > 0 ? `linear-gradient(${stripes.join()})` : undefined;
}

/** The input's storage from its first address to its last. It shares the active element with the picture. */
export function StorageStrip({ memory }: { memory: MemoryReport }): ReactElement {
  const { caption, length, head, tail, chosen } = memory;
  const active = useScope((scope) => scope.active?.address);
  const setActive = useScope((scope) => scope.setActive);
  const address = Math.min(active ?? 0, length - 1);
  const holds = (run: StorageRun | undefined): run is StorageRun =>
    !!run && run.start <= address && address < run.stop;
  const asked = useQuery("storageRun", Math.max(address, 0)).data;
  const current = [...head, ...tail, asked].find(holds);
  const reading = `address ${formatCount(address)}${current ? ` · ${current.label}` : ""}`;
  const activate = (to: number): void => setActive({ address: Math.max(Math.min(to, length - 1), 0) });

  function onKeyDown(event: KeyboardEvent): void {
    const to = {
      ArrowLeft: address - 1,
      ArrowDown: address - 1,
      ArrowRight: address + 1,
      ArrowUp: address + 1,
      PageDown: (current?.start ?? address) - 1,
      PageUp: current?.stop ?? address + 1,
      Home: 0,
      End: length,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    activate(to);
  }

  function draw(run: StorageRun, folded = false): ReactElement {
    const { start, stop, owners, label } = run;
    const size = stop - start;
    const ruled = length <= MOST_CELLS && owners.length > 0;
    const cells = Array.from({ length: ruled ? size : 1 }, (_, place) => start + place);
    const addresses = (cell: number): string => (ruled || size === 1 ? String(cell) : `${cell}:${stop}`);
    const point = ({ currentTarget, clientX }: PointerEvent): void => {
      const { left, width } = currentTarget.getBoundingClientRect();
      const to = start + clamp(Math.floor(((clientX - left) / width) * size), 0, size - 1);
      if (to !== active) activate(to);
    };
    return (
      <div
        key={start}
        className={`memory-run${folded ? " folded" : ""}${owners.includes(chosen) ? " chosen" : ""}`}
        style={{
          flexGrow: folded ? 0 : size,
          color: owners.length === 1 ? pieceInk(owners[0] ?? 0) : undefined,
        }}
        onPointerMove={point}
        onPointerDown={point}
      >
        <span className="memory-fit">
          <b>{label}</b>
        </span>
        <div className="memory-cells">
          {cells.map((cell) => (
            <span
              key={cell}
              className="memory-fit"
              style={{ background: paint(owners) }}
              data-empty={!owners.length}
            >
              <span>{folded ? "⋯" : addresses(cell)}</span>
            </span>
          ))}
          {active !== undefined && holds(run) && (
            <i style={{ left: `${((address - start) / size) * 100}%`, width: `${100 / size}%` }} />
          )}
        </div>
      </div>
    );
  }

  const fold = { start: head.at(-1)?.stop ?? 0, stop: tail[0]?.start ?? 0, owners: [], label: "folded" };
  return (
    <div>
      <p className="heading memory-caption">
        <span>
          <Prose text={caption} />
        </span>
        <span className="mono" data-idle={active === undefined || length === 0}>
          {reading}
        </span>
      </p>
      {length > 0 && (
        <div
          className="memory-strip mono"
          role="slider"
          tabIndex={0}
          aria-label="Storage address"
          aria-valuemin={0}
          aria-valuemax={length - 1}
          aria-valuenow={address}
          aria-valuetext={reading}
          onKeyDown={onKeyDown}
          onFocus={() => activate(address)}
          onBlur={() => setActive(undefined)}
          onPointerLeave={({ pointerType }) => pointerType === "touch" || setActive(undefined)}
        >
          {head.map((run) => draw(run))}
          {tail.length > 0 && draw(fold, true)}
          {tail.map((run) => draw(run))}
        </div>
      )}
    </div>
  );
}
