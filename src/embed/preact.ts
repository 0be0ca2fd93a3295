// The element's build puts this module in the place of "react". It is the part of preact/compat that
// our components use, and 3 kB smaller gzipped. The build fails if one imports anything else.
import { Component, type ComponentChildren, type ComponentClass, options } from "preact";
import { useCallback, useDebugValue, useLayoutEffect, useRef, useState } from "preact/hooks";

export { createContext, createElement, Fragment } from "preact";
export * from "preact/hooks";

type Props = Record<string, unknown>;

const RENAMED = new Map([
  ["onFocus", "onFocusIn"],
  ["onBlur", "onFocusOut"],
  ["tabIndex", "tabindex"],
  ["spellCheck", "spellcheck"],
]);

/** Preact takes the browser's names for events and SVG attributes, where React has its own. */
function browserName(name: string, tag: string): string {
  if (name === "onChange" && tag !== "select") return "onInput";
  if (/^(fill|stroke|font|textAnchor)/.test(name)) return name.replace(/[A-Z]/g, "-$&").toLowerCase();
  return RENAMED.get(name) ?? name;
}

options.vnode = (node) => {
  if (typeof node.type !== "string") return;
  const props: Props = {};
  for (const [name, value] of Object.entries(node.props)) props[browserName(name, node.type)] = value;
  node.props = props as typeof node.props;
};

export function memo(draw: (props: Props) => ComponentChildren): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return Object.keys({ ...this.props, ...next }).some(
        (name) => next[name] !== (this.props as Props)[name],
      );
    }

    render(): ComponentChildren {
      return draw(this.props);
    }
  };
}

function useSyncExternalStore<Value>(
  subscribe: (listener: () => void) => () => void,
  read: () => Value,
): Value {
  const value = read();
  const isStale = useRef((): boolean => false);
  isStale.current = () => !Object.is(read(), value);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const check = (): void => {
      if (isStale.current()) redraw({});
    };
    // The store may have changed since this was drawn.
    check();
    return subscribe(check);
  }, [subscribe]);
  return value;
}

let ids = 0;

/** Preact's own numbers each tree from 0, so every figure on a page would have the same ids. */
export function useId(): string {
  return useState(() => `splitscope-${ids++}`)[0];
}

/** What zustand reaches for. */
export default { useCallback, useDebugValue, useSyncExternalStore };
