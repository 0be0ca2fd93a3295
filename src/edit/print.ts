import { LIMITS } from "../core/limits";
import { isFloat } from "../core/tensor/dtype";
import type { Tensor } from "../core/tensor/tensor";
import { bracketed } from "../core/words";
import { frameworkOf, shortName } from "../frameworks/registry";
import { formOf } from "../frameworks/split-calls/run-call";
import type { Call, Framework, Parameter, Request } from "../frameworks/types";

/** Text to keep in place of a value, such as the name that the user gave it. */
export interface KeptText {
  argument?: string | undefined;
  axis?: string | undefined;
}

/** A float in full, with its comma. */
const BYTES_PER_ELEMENT = 25;
/** The most elements that are written out one by one. */
const LITERAL_ELEMENTS = LIMITS.snippetBytes / BYTES_PER_ELEMENT;

export function printValue(value: number | number[]): string {
  return Array.isArray(value) ? bracketed(value) : String(value);
}

/** The number that a call's own code uses for an axis. */
export function writtenAxis(call: Call, { axis, input }: Request): number {
  return frameworkOf(call).firstAxis ? axis + 1 + (axis < 0 ? input.shape.length : 0) : axis;
}

/** The arguments after the tensor: by position up to the main argument, and by keyword from there. */
function printArguments(call: Call, request: Request, kept: KeptText): string[] {
  const { mode, value } = request.argument;
  const options = { ...formOf(call, mode)?.options, ...request.options, ...call.variant };
  const textOf = ({ role, takes, entry, name }: Parameter): string | undefined => {
    if (role === "axis") return kept.axis ?? String(writtenAxis(call, request));
    if (role === "option") return options[name]?.toString();
    if (value === undefined || !takes?.includes(mode)) return undefined;
    return entry === undefined ? (kept.argument ?? printValue(value)) : String([value].flat()[entry] ?? 0);
  };
  const lastByPosition = call.parameters.findLastIndex(
    ({ role, only }) => role === "argument" && only !== "keyword",
  );
  return call.parameters.flatMap((parameter, place) => {
    const text = textOf(parameter);
    if (text === undefined) return [];
    return place <= lastByPosition || parameter.only === "position" ? text : `${parameter.name}=${text}`;
  });
}

/** A call in its function form: `torch.chunk(x, 6, dim=-1)`. */
export function printCall(call: Call, input: string, request: Request, kept: KeptText = {}): string {
  return `${call.path}(${[input, ...printArguments(call, request, kept)].join(", ")})`;
}

/** What follows the dot in the method form: `chunk(6, dim=-1)`. */
export function printMethod(call: Call, request: Request, kept: KeptText): string {
  return `${shortName(call)}(${printArguments(call, request, kept).join(", ")})`;
}

const INT32_END = 2 ** 31;

/** Whether a framework reads the printed values back as they are. */
function isPrintable(text: string, { dtype }: Tensor, { spelling }: Framework): boolean {
  if (/NaN|Infinity/.test(text)) return false;
  if (spelling.wideIntegers || isFloat(dtype)) return true;
  return (text.match(/\d+/g) ?? []).every((digits) => Number(digits) < INT32_END);
}

/** An expression for a tensor of this shape, with the same values where they are known and can be written. */
export function printTensor(
  tensor: Tensor,
  framework: Framework,
  lengths = tensor.shape.map(String),
): string {
  const { spelling } = framework;
  const { storage, size, shape } = tensor;
  // Not every reshape takes a length of 0.
  if (size === 0) return spelling.full(lengths, "0");
  if (storage.kind === "range" && storage.step === 1 && tensor.contiguous && tensor.at([]) === 0) {
    // Lengths such as `B, 4` give the total `B * 4`, which then follows `B`.
    const areWords = lengths.every((length) => /^\w+$/.test(length));
    const isNamed = areWords && lengths.some((length) => /\D/.test(length));
    const flat = spelling.counting(isNamed ? lengths.join(" * ") : String(size));
    return shape.length === 1 ? flat : spelling.reshape(flat, lengths);
  }
  if (storage.kind === "constant" && isPrintable(String(storage.value), tensor, framework)) {
    const firstIndex = shape.map(() => 0);
    return spelling.full(lengths, storage.value ? printNested(tensor, firstIndex) : "0");
  }
  const nested = storage.kind !== "unknown" && size <= LITERAL_ELEMENTS && printNested(tensor, []);
  return nested && isPrintable(nested, tensor, framework)
    ? spelling.literal(nested)
    : spelling.random(lengths);
}

function printNested(tensor: Tensor, index: number[]): string {
  const length = tensor.shape[index.length];
  if (length !== undefined)
    return bracketed(Array.from({ length }, (_, at) => printNested(tensor, [...index, at])));
  const text = String(tensor.at(index));
  return isFloat(tensor.dtype) && /^-?\d+$/.test(text) ? `${text}.0` : text;
}

/** Names a change of dtype, unless it is only between the sizes that frameworks use by default. */
export function dtypeChange(before: Tensor, after: Tensor): string | false {
  const family = ({ dtype }: Tensor): string => dtype.replace(/32|64/, "");
  return family(before) !== family(after) && `The tensor was ${before.dtype}, and is ${after.dtype} here.`;
}
