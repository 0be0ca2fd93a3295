import { sum } from "../../core/lists";
import { NotUnderstood, Refusal } from "../../core/refusal";
import { sizesWithWildcard } from "../../core/rules/by-list";
import { elementCount } from "../../core/tensor/shape";
import { formatCount, formatShape, plural } from "../../core/words";
import { check, wildcardList } from "../split-calls/checks";
import { argument, defineCall, ignored, input } from "../split-calls/define";
import type { Plain } from "../split-calls/plain-argument";
import { plainTensorOf } from "../split-calls/plain-argument";
import type { Call, Request } from "../types";

const EINOPS = "EinopsError";

function isShape(entry: Plain): entry is number[] {
  return Array.isArray(entry) && entry.every((length) => typeof length === "number" && length >= -1);
}

/** The pattern gives the axis by its star, and each packed shape gives one piece's width. */
function readUnpack([given, shapes, pattern]: (Plain | undefined)[]): Request {
  const tensor = plainTensorOf(given)?.tensor;
  const isText = typeof pattern === "object" && pattern !== null && "text" in pattern;
  if (!tensor || !isText || !Array.isArray(shapes) || shapes.length === 0 || !shapes.every(isShape)) {
    throw new NotUnderstood("`einops.unpack` is understood with a tensor, a list of shapes and a pattern.");
  }
  const names = pattern.text.split(" ").filter(Boolean);
  const { shape } = tensor;
  if (!names.includes("*") || new Set(names).size < names.length) {
    throw new Refusal(EINOPS, "bad-value", "The pattern needs one `*`, and no name twice.");
  }
  if (names.length !== shape.length) {
    const described = plural(names.length, "axis", "axes");
    throw new Refusal(
      EINOPS,
      "bad-axis",
      `The pattern has ${described}, and the shape is ${formatShape(shape)}.`,
    );
  }
  const widths = shapes.map((lengths) => (lengths.includes(-1) ? -1 : elementCount(lengths)));
  const axis = names.indexOf("*");
  if (widths.includes(-1) && sum(widths) + 1 > (shape[axis] ?? 0)) {
    throw new NotUnderstood(
      "These shapes leave less than nothing for the -1, and einops then lets them overlap.",
    );
  }
  return {
    input: tensor,
    axis,
    argument: { mode: "sizes", value: widths },
    options: {},
    unflattened: shapes,
  };
}

const unevenWildcard = check(
  "a shape whose -1 cannot be worked out",
  "not-divisible",
  ({ length, list, unflattened = [] }) => {
    const place = list.indexOf(-1);
    const lengths = unflattened[place];
    if (!lengths) return false;
    const { start, stop } = sizesWithWildcard.cut(length, 0, list).at(place);
    const fixed = lengths.filter((each) => each !== -1);
    const fits = fixed.length === lengths.length - 1 && (stop - start) % elementCount(fixed) === 0;
    return (
      !fits && `The ${formatCount(stop - start)} that are left do not fill the shape ${formatShape(lengths)}.`
    );
  },
);

/** einops cuts any framework's tensor, with that framework's own slices. */
export function einopsUnpack(framework: string, memory: Call["memory"]): Call {
  return defineCall({
    name: "einops.unpack",
    id: `einops.unpack-${framework}`,
    parameters: [
      input("tensor"),
      argument("packed_shapes", ["sizes"]),
      { ...ignored("pattern"), default: undefined },
    ],
    read: readUnpack,
    forms: [
      { mode: "sizes", rule: sizesWithWildcard, refuses: [...wildcardList(EINOPS), unevenWildcard(EINOPS)] },
    ],
    memory,
    dependsOn: "This is einops 0.8.",
  });
}
