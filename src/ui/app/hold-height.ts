import type { PointerEvent } from "react";

const PAGE_PADDING = 16;

const heldBoxes = new Set<HTMLElement>();

function releaseAtTop(): void {
  if (scrollY > 0) return;
  for (const box of heldBoxes) box.style.minHeight = "";
  heldBoxes.clear();
  removeEventListener("scroll", releaseAtTop);
}

/**
 * Stops the page from getting shorter than the window's bottom edge after a control or a tab is pressed.
 * Otherwise the browser would scroll up, and the control would move from under the pointer.
 * That lasts until the reader is back at the top.
 */
export function holdHeight({ currentTarget: page, target }: PointerEvent<HTMLElement>): void {
  const pressed = (target as Element).closest(".inputs, [role=tablist]");
  if (!pressed) return;
  // Sticky controls that reach below the window would be pushed up by the end of the page.
  const edge = Math.max(innerHeight, pressed.getBoundingClientRect().bottom + PAGE_PADDING);
  const boxes = [page, ...page.querySelectorAll<HTMLElement>(".panels")];
  for (const box of boxes) {
    const { top, bottom } = box.getBoundingClientRect();
    box.style.minHeight = `${Math.max(Math.min(bottom, edge) - top, 0)}px`;
    heldBoxes.add(box);
  }
  addEventListener("scroll", releaseAtTop);
}
