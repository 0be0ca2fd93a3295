import type { SplitSite } from "../code/trace";
import { keywordOf } from "../frameworks/bind";
import { FRAMEWORKS, frameworkOf } from "../frameworks/registry";
import type { Controls, LengthControl } from "../model/screen";
import { lineOf } from "./shape";
import { lengthSource, rankSource } from "./shape-source";
import { axisOf, type CallSite, isCallSite } from "./site";

/** What the controls show for a split, and which of them can edit the text. */
export function controlsFor(source: string, site: SplitSite): Controls {
  const { input } = site;
  const rank = rankSource(input);
  return {
    lengths: input.tensor.shape.map((length, axis): LengthControl => {
      const found = lengthSource(input, axis);
      return {
        length,
        name: input.axisNames[axis],
        lockedAt: "tensor" in found ? lineOf(source, found, site) : undefined,
      };
    }),
    rankLockedAt: rank.editable ? undefined : lineOf(source, rank.node, site),
    axis: site.request?.axis ?? axisOf(site) ?? 0,
    call: isCallSite(site) ? callControls(site) : undefined,
  };
}

function callControls({ call, method, request: { argument } }: CallSite): Controls["call"] {
  const framework = frameworkOf(call);
  const keywords = call.parameters
    .filter(({ takes }) => takes?.includes(argument.mode))
    .map(
      (parameter) => (Array.isArray(argument.value) && parameter.listName) || keywordOf(parameter, method),
    );
  return {
    framework: framework.id,
    id: call.id,
    argument,
    keyword: keywords.join(", "),
    frameworks: FRAMEWORKS.map(({ id, title }) => ({ id, title })),
    calls: framework.calls.map(({ id, title, forms }) => ({
      id,
      title,
      modes: forms.map(({ mode }) => mode),
    })),
  };
}
