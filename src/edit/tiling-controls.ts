import { findFramework } from "../frameworks/registry";
import { TILING_SPELLINGS } from "../frameworks/tiling-spellings";
import type { SplitSite, Trace } from "../snippet/trace";
import { endingOf } from "./change-tiling";
import { controlsFor } from "./controls";
import { readTiling } from "./tiling-code";
import type { Controls } from "./types";
import { wholeSite } from "./whole-site";

/** The controls for a split or a tensor, with those of the tiles or windows that the snippet ends with. */
export function controlsWithTiling(trace: Trace, edited: SplitSite): Controls {
  const written = readTiling(trace);
  if (!written)
    return {
      ...controlsFor(trace.source, edited),
      isUncut: trace.sites.length === 0 && !trace.stop?.refusal && Boolean(endingOf(trace)),
    };
  const { input, tiling, framework } = written;
  const frameworks = Object.keys(TILING_SPELLINGS).map((id) => ({
    id,
    title: findFramework(id)?.title ?? id,
  }));
  return {
    ...controlsFor(trace.source, wholeSite(trace, input)),
    tiling: { cut: tiling, framework, frameworks },
  };
}
