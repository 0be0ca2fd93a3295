import { LIMITS, LimitError } from "../core/limits";
import { lineAt } from "../core/span";
import {
  arrayTypeOf,
  type DType,
  isDType,
  isFloat,
  isHalf,
  isWideInteger,
  type TypedArray,
} from "../core/tensor/dtype";
import { tensor } from "../core/tensor/from-data";
import { encodeHalf } from "../core/tensor/half";
import { elementCount } from "../core/tensor/shape";
import { formatShape, plural } from "../core/words";
import { checkedBytes, type FileTensor, loaded, quote } from "./file-tensor";
import { FileError } from "./listing";
import { readDescr } from "./numpy-dtype";
import { checkIn, type ProgressWatch } from "./progress";
import { readNumber, roundingRemarks } from "./read-number";

const TENSORFLOW_REPR = /<tf\.(?:Tensor|Variable)\b[^\n]{0,400}?numpy=\s*(?:array\(|np\.\w+\()?/;
/** Such as `tensor(` or `np.float32(`. */
const WRAPPER =
  /(?<![\w.])(?:tf\.Tensor|tensor|(?:Device)?Array|array|masked_array|matrix|np\.(?:bool_?|u?int\d+|float\d+))\(/;
/** The start of a line on which a bare list opens, perhaps after a notebook's `Out[3]:`. */
const BEFORE_LIST = /^(?:Out ?\[\d+\]:)?[ \t]{0,200}(?=\[\s*(?:[[\]\d.+\u2212-]|nan|inf|true|false))/;
/** What stands before the values. */
const OPENING = new RegExp(
  [TENSORFLOW_REPR, WRAPPER, BEFORE_LIST].map(({ source }) => source).join("|"),
  "im",
);
/** A prompt with the command that printed the tensor. */
const PROMPT = /^(?:>>>|In ?\[\d+\]:).*/gm;
/** What may follow the values: annotations such as `, dtype=int32`, then the wrapper's end. */
const ANNOTATION = /,\s*\w+=(?:\([^()]*\)|<[^<>]*>|'[^']*'|[^,()<>]+)/g;
const OTHER_WORDS: [RegExp, string][] = [
  [/\d\.?j$/, "a complex number"],
  [/^indices=/, "part of a sparse tensor"],
  [/^(?:data=|--$)/, "part of a masked array"],
];
const TOKENS_BETWEEN_CHECKS = 2 ** 15;

/** Without prompts, and with the NumPy scalars of a list as bare numbers. */
function withoutPrompts(text: string): string {
  return text.replace(PROMPT, "").replace(/(?<=[[,] ?)np\.\w+\(([^()]*)\)/g, "$1");
}

export function isPrintout(text: string): boolean {
  const head = withoutPrompts(text.slice(0, 2000));
  const opening = OPENING.exec(head);
  if (!opening) return false;
  // A table's header, comment or footer may look like an opening too.
  const before = head.slice(0, opening.index);
  return !/^[ \t]*[-+.\d]/m.test(before) && !/[#,;\t]/.test(before.slice(before.lastIndexOf("\n") + 1));
}

function failAt(text: string, at: number, problem: string): FileError {
  return new FileError(`Line ${lineAt(text, at)} ${problem}.`);
}

/** Sees each token, and refuses a list where a value is missing or a comma may be a decimal mark. */
function gapChecker(text: string): (word: string, at: number) => void {
  let previous = "[";
  let hasCommas: boolean | undefined;
  return (word, at) => {
    if (word === "," && (previous === "[" || previous === ","))
      throw failAt(text, at, "has a comma with no value before it");
    const isNext = word !== "," && word !== "]" && previous !== "[";
    if (isNext && (word === "[" || readNumber(word) !== undefined)) {
      hasCommas ??= previous === ",";
      if (hasCommas !== (previous === ","))
        throw failAt(text, at, "parts its values with both commas and spaces");
    }
    previous = word;
  };
}

/** Walks the nested lists that start at `from`, or one bare value. Gives their shape and where they end. */
async function walkLists(
  text: string,
  from: number,
  watch: ProgressWatch,
  take: (word: string, at: number) => void,
): Promise<{ shape: number[]; end: number }> {
  const token = /[^\s,[\]()<>]+|\S/g;
  token.lastIndex = from;
  const shape: number[] = [];
  const counts: number[] = [];
  let rank: number | undefined;
  const checkGap = gapChecker(text);
  for (let seen = 1, match = token.exec(text); match; match = token.exec(text), seen++) {
    if (seen % TOKENS_BETWEEN_CHECKS === 0) await checkIn(watch, match.index / text.length);
    const [word] = match;
    checkGap(word, match.index);
    if (word === ",") continue;
    if (word === "[") {
      if (counts.push(0) > LIMITS.rank)
        throw new LimitError(`This tensor has more axes than the limit of ${LIMITS.rank}.`);
      continue;
    }
    if (word !== "]") take(word, match.index);
    if (word !== "]" || counts.at(-1) === 0) {
      rank ??= counts.length;
      if (rank !== counts.length)
        throw failAt(text, match.index, "is nested to another depth than the first value");
    }
    if (word === "]") {
      const count = counts.pop() ?? 0;
      const length = shape[counts.length] ?? count;
      if (count !== length) {
        throw failAt(
          text,
          match.index,
          `ends a list of ${plural(count, "entry", "entries")}, and those before it have ${length}`,
        );
      }
      shape[counts.length] = length;
    }
    if (counts.length === 0) return { shape, end: token.lastIndex };
    counts[counts.length - 1] = (counts.at(-1) ?? 0) + 1;
  }
  throw new FileError("The printout is cut off: a bracket is never closed.");
}

function checkWord(text: string, word: string, at: number): void {
  if (readNumber(word) !== undefined) return;
  if (word === "..." || word === "…") {
    throw new FileError(
      `The printout is truncated with “...” on line ${lineAt(text, at)}, so most values are missing. Save the tensor with np.save, or raise the print threshold.`,
    );
  }
  const cause = OTHER_WORDS.find(([pattern]) => pattern.test(word))?.[1] ?? "not a number";
  throw failAt(text, at, `has ${quote(word)}, which is ${cause}`);
}

/** Refuses anything after the values and their annotations, but for the end of the wrapper. */
function checkEnding(opening: string, ending: string): void {
  const [extra] = /[^\s)>,;].{0,40}/.exec(ending) ?? [];
  if (extra)
    throw new FileError(`After the tensor comes ${quote(extra)}. Open one printed tensor at a time.`);
  if (opening.includes("(") && !/[)>]/.test(ending))
    throw new FileError("The printout is cut off: its closing bracket is missing.");
}

function statedDType(annotations: string): DType | undefined {
  const [, written] = /(?:\bdtype=|\bnp\.(?=\w+\())['"]?([<>|]?[\w.]+)/.exec(annotations) ?? [];
  if (written === undefined) return undefined;
  if (/^[<>|]/.test(written)) return readDescr(written);
  const name = written.replace(/^.*\.|_$/g, "");
  if (isDType(name)) return name;
  throw new FileError(`The dtype ${quote(written)} is not bool, or an integer or float that is read here.`);
}

/** Stores a value, and says whether the dtype can hold it. */
function storeValue(values: TypedArray, place: number, word: string, dtype: DType): boolean {
  const value = readNumber(word) ?? Number.NaN;
  if (isFloat(dtype)) {
    values[place] = isHalf(dtype) ? encodeHalf(value, dtype) : value;
    return true;
  }
  if (!Number.isInteger(value) || (dtype === "bool" && value > 1)) return false;
  const whole = isWideInteger(dtype) ? BigInt(/^-?\d+$/.test(word) ? word : value) : value;
  values[place] = whole;
  return values[place] === whole;
}

/** Reads what PyTorch, NumPy, TensorFlow, JAX and MLX print, and plain nested lists. */
export async function readPrintout(printed: string, name: string, watch: ProgressWatch): Promise<FileTensor> {
  const text = withoutPrompts(printed);
  const opening = OPENING.exec(text);
  const from = opening ? opening.index + opening[0].length : 0;
  const halfway = (start: number): ProgressWatch => ({
    ...watch,
    onProgress: (done) => watch.onProgress?.(start + done / 2),
  });
  let truthValues = 0;
  const nested = await walkLists(text, from, halfway(0), (word, at) => {
    checkWord(text, word, at);
    if (/^[tf]/i.test(word)) truthValues++;
  });
  const tail = text.slice(nested.end);
  checkEnding(opening?.[0] ?? "", tail.replace(ANNOTATION, ""));
  const annotations = `${opening?.[0]} ${tail}`;
  const count = elementCount(nested.shape);
  const stated = /\b(?:shape|size)=\(([\d, ]*)\)/.exec(annotations)?.[1];
  const shape = stated === undefined ? nested.shape : (stated.match(/\d+/g) ?? []).map(Number);
  if (count === 0 ? elementCount(shape) > 0 : String(shape) !== String(nested.shape)) {
    throw new FileError(
      `The printout says its shape is ${formatShape(shape)}, and its values make ${formatShape(nested.shape)}.`,
    );
  }
  const dtype = statedDType(annotations) ?? (count > 0 && truthValues === count ? "bool" : "float64");
  checkedBytes(shape, dtype);
  const values: TypedArray = new (arrayTypeOf(dtype))(count);
  let place = 0;
  let remarks: string[] = [];
  await walkLists(text, from, halfway(0.5), (word, at) => {
    if (!storeValue(values, place++, word, dtype))
      throw failAt(text, at, `has ${quote(word)}, which ${dtype} cannot hold`);
    if (dtype === "float64" && remarks.length === 0) remarks = roundingRemarks(word);
  });
  return loaded(name, tensor(values, shape, { dtype }), { remarks });
}
