import type { Argument, Mode } from "../../core/partitions/cuts";
import { Refusal } from "../../core/refusal";
import { elementCount } from "../../core/tensor/shape";
import { Tensor } from "../../core/tensor/tensor";
import { printCall, printTensor } from "../../edit/print";
import { frameworkOf } from "../../frameworks/registry";
import { runCall } from "../../frameworks/split-calls/run-call";
import type { Call } from "../../frameworks/types";
import { plainCall, type RequestedCall } from "../compare/requested-call";
import { barOf } from "../compare/width-bar";
import { wholeSnippet } from "../port/ported-snippet";
import type { Reference, SheetCells } from "./types";

/** Between them these tell every rule from every other. */
export const SAMPLES: Reference["samples"] = {
  length: 10,
  numbers: [4, 5, 6],
  lists: [
    [3, 7],
    [3, -1],
  ],
};

/** For a live figure, the first that the call accepts. */
const EXAMPLES: Record<Mode, Argument["value"][]> = {
  count: [4, 5],
  size: [4],
  sizes: [
    [2, 5, 3],
    [3, 7],
  ],
  positions: [[3, 7]],
  window: [[2, 5]],
  unstack: [undefined],
};

/** The call on a small counting tensor, with the long axis where the call cuts. */
function sampleCall(call: Call, mode: Mode, value: Argument["value"]): RequestedCall {
  const unstacks = mode === "unstack";
  const axis = call.fixedAxis?.(2) ?? (unstacks ? 0 : 1);
  const shape = Array.from({ length: Math.max(axis + 1, 2) }, (): number => (unstacks ? 4 : 2));
  shape[axis] = unstacks ? 3 : SAMPLES.length;
  const input = new Tensor({ kind: "range", start: 0, step: 1, length: elementCount(shape) }, "int64", shape);
  return plainCall(call, input, axis, { mode, value } as Argument);
}

export function exampleOf(call: Call, mode: Mode): RequestedCall {
  const calls = EXAMPLES[mode].map((value) => sampleCall(call, mode, value));
  const accepted = calls.find(({ request }) => !(runCall(call, request) instanceof Refusal));
  if (!accepted) throw new Error(`${call.id} refuses every example of the mode "${mode}".`);
  return accepted;
}

export function snippetOf({ call, request }: RequestedCall): string {
  const framework = frameworkOf(call);
  const target = call.single ? "piece" : "pieces";
  return wholeSnippet(
    framework,
    printTensor(request.input, framework),
    printCall(call, "x", request),
    target,
  );
}

export function sheetCells(call: Call, modes: Mode[], values: Argument["value"][]): SheetCells | undefined {
  const mode = call.forms.find((form) => modes.includes(form.mode))?.mode;
  if (!mode) return undefined;
  const bars = values.map((value) => {
    const { request } = sampleCall(call, mode, value);
    const result = runCall(call, request);
    return result instanceof Refusal ? undefined : barOf(result.cuts);
  });
  return { mode, bars };
}
