import { create } from "zustand";
import type { Link, Panel } from "./link";

/** What the site shows beside the snippet. All of it comes from the address, and goes back there. */
interface Site extends Omit<Link, "code" | "split"> {
  setPanel(panel: Panel): void;
  /** Sets one of `options`, or without a value removes it. */
  setOption(key: string, value?: string): void;
}

export const useSite = create<Site>((set, get) => ({
  page: "playground",
  options: new URLSearchParams(),
  problems: [],
  setPanel: (panel) => set({ panel }),
  setOption(key, value) {
    const options = new URLSearchParams(get().options);
    if (value === undefined) options.delete(key);
    else options.set(key, value);
    set({ options });
  },
}));
