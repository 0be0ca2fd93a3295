import { type RefObject, useEffect, useRef } from "react";
import { useScopeStore } from "../store/context";

/** A new figure above the controls may have another height. The page scrolls by as much, so the next click lands. */
export function useStayUnderPointer(): RefObject<HTMLDivElement | null> {
  const store = useScopeStore();
  const controls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let frame = 0;
    return store.subscribe((now, before) => {
      if (frame || now.reply === before.reply || !controls.current?.matches(":hover")) return;
      const { top } = controls.current.getBoundingClientRect();
      frame = requestAnimationFrame(() => {
        frame = 0;
        if (controls.current)
          scrollBy({ top: controls.current.getBoundingClientRect().top - top, behavior: "instant" });
      });
    });
  }, [store]);
  return controls;
}
