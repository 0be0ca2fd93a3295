import { type RefObject, useEffect, useRef } from "react";

/** When a button in this block goes away with the focus, the focus moves to its next button, or else to the picture. */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const block = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = block.current;
    if (!element) return;
    let held: Element | undefined;
    const hold = ({ target }: Event): void => {
      held = target as Element;
    };
    const observer = new MutationObserver(() => {
      if (held?.isConnected !== false) return;
      held = undefined;
      const next = element.querySelector("button") ?? document.querySelector<SVGElement>(".picture-cells");
      if (document.activeElement === document.body) next?.focus({ preventScroll: true });
    });
    element.addEventListener("focusin", hold);
    observer.observe(element, { childList: true, subtree: true });
    return () => {
      element.removeEventListener("focusin", hold);
      observer.disconnect();
    };
  }, []);
  return block;
}
