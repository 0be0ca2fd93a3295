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

/** The most elements that are written out one by one. */
const LITERAL_ELEMENTS = LIMITS.snippetBytes / 25;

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

/** An expression for a tensor of this shape, with the same values where they are known and can be written. */
export function printTensor(
  tensor: Tensor,
  { spelling }: Framework,
  lengths = tensor.shape.map(String),
): string {
  const { storage, size, shape } = tensor;
  const counts = storage.kind === "range" && storage.step === 1 && tensor.contiguous && tensor.at([]) === 0;
  // Not every reshape takes a length of 0.
  if (size === 0) return spelling.full(lengths, "0");
  if (counts) {
    const named = lengths.some((length) => !/^\w+$/.test(length))
      ? []
      : lengths.filter((length) => /\D/.test(length));
    const flat = spelling.counting(named.length > 0 ? lengths.join(" * ") : String(size));
    return shape.length === 1 ? flat : spelling.reshape(flat, lengths);
  }

  const isWritable = (text: string): boolean =>
    !/NaN|Infinity/.test(text) &&
    (spelling.wideIntegers ||
      isFloat(tensor.dtype) ||
      !text.match(/\d{10,}/g)?.some((digits) => Number(digits) >= 2 ** 31));
  if (storage.kind === "constant" && isWritable(String(storage.value))) {
    return spelling.full(
      lengths,
      storage.value
        ? printNested(
            tensor,
            shape.map(() => 0),
          )
        : "0",
    );
  }
  const nested = storage.kind !== "unknown" && size <= LITERAL_ELEMENTS && printNested(tensor, []);
  return nested && isWritable(nested) ? spelling.literal(nested) : spelling.random(lengths);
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
