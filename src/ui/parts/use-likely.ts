import { type RefObject, useEffect, useRef } from "react";

interface Movement {
  /** The value that a pressed pointer stands for. */
  valueAt?(event: PointerEvent): number | undefined;
  onLikely?(values: number[]): void;
}

/** Tells which values the control that is given this ref may take next, while the pointer or the focus is on it. */
export function useLikely<Control extends Element>(
  value: number,
  movement: Movement,
): RefObject<Control | null> {
  const control = useRef<Control>(null);
  const latest = useRef(movement);
  latest.current = movement;
  const before = useRef(value);

  useEffect(() => {
    const element = control.current;
    const listening = new AbortController();
    const { signal } = listening;
    const stride = value - before.current;
    before.current = value;

    function tellNeighbours(): void {
      // A drag tends to go on as it went.
      const isDragged = latest.current.valueAt && element?.matches(":active");
      latest.current.onLikely?.(isDragged && stride ? [value + stride] : [value + 1, value - 1]);
    }

    function tellPointed(event: Event): void {
      const pointer = event as PointerEvent;
      const pointed = pointer.buttons === 1 ? latest.current.valueAt?.(pointer) : undefined;
      if (pointed !== undefined && pointed !== value) latest.current.onLikely?.([pointed]);
    }

    if (element?.matches(":hover, :focus-within")) tellNeighbours();
    for (const type of ["focusin", "pointerenter"])
      element?.addEventListener(type, tellNeighbours, { signal });
    // This comes as the pointer moves, where pointermove waits for the start of a frame.
    element?.addEventListener("pointerrawupdate", tellPointed, { signal });
    return () => listening.abort();
  }, [value]);

  return control;
}
