// The element's build puts this module in the place of "react".
import { options } from "preact";
import { useState } from "preact/hooks";

export {
  createContext,
  createElement,
  default,
  Fragment,
  memo,
  useCallback,
  useContext,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "preact/compat";

const adapt = options.vnode;

// Preact passes these on as they are spelled, which SVG and the browser's properties do not know.
options.vnode = (node) => {
  adapt?.(node);
  const props = node.props as Record<string, unknown>;
  for (const name of ["tabIndex", "spellCheck"]) {
    if (typeof node.type === "string" && name in props) props[name.toLowerCase()] = props[name];
  }
};

let ids = 0;

/** Preact's own numbers each tree from 0, so every figure on a page would have the same ids. */
export function useId(): string {
  return useState(() => `splitscope-${ids++}`)[0];
}
