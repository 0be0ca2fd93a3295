import { createElement, Fragment, type ReactElement } from "react";

/** A sentence in which `backticks` mark code. */
export function Prose({ text }: { text: string }): ReactElement {
  const parts = text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 ? createElement("code", {}, part) : part));
  return createElement(Fragment, {}, ...parts);
}
