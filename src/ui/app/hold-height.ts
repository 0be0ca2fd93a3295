import type { PointerEvent } from "react";

const PAGE_PADDING = 16;

/**
 * The browser scrolls back a page that gets shorter, which takes a control from under the pointer.
 * So on a press, the page and its panels keep as much height as it takes to fill the window.
 */
export function holdHeight({ currentTarget: page, target }: PointerEvent<HTMLElement>): void {
  const pressed = (target as Element).closest(".inputs, [role=tablist]");
  if (!pressed) return;
  // Sticky controls that reach below the window would be pushed up by the end of the page.
  const edge = Math.max(innerHeight, pressed.getBoundingClientRect().bottom + PAGE_PADDING);
  for (const box of [page, ...page.querySelectorAll<HTMLElement>(".panels")]) {
    const { top, bottom } = box.getBoundingClientRect();
    box.style.minHeight = `${Math.max(Math.min(bottom, edge) - top, 0)}px`;
  }
}
