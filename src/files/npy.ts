import type { DType } from "../core/tensor/dtype";
import { dataViewOf } from "../core/tensor/dtype";
import { tensor } from "../core/tensor/from-data";
import { rowMajorStrides } from "../core/tensor/shape";
import type { Tensor } from "../core/tensor/tensor";
import { formatBytes } from "../core/words";
import { type Bytes, elementsOf, hasMark, readBytes } from "./bytes";
import { checkedBytes, cutOff, type FileTensor } from "./file-tensor";
import { FileError } from "./listing";
import { readDescr } from "./numpy-dtype";

export const NPY_MARK = "\x93NUMPY";
/** The mark, the version and the widest form of the header's length. */
const PREFIX_BYTES = 12;
const HEADER_BYTES = 2 ** 20;

export interface NpyHeader {
  shape: number[];
  dtype: DType;
  bigEndian: boolean;
  columnMajor: boolean;
  /** Where the values begin. */
  start: number;
}

/** Reads the header through `head`, which gives the first bytes of the file. */
export async function readNpyHeader(head: (length: number) => Promise<Bytes>): Promise<NpyHeader> {
  const prefix = await head(PREFIX_BYTES);
  if (!hasMark(prefix, NPY_MARK))
    throw new FileError("This is not a .npy file: it lacks NumPy's opening mark.");
  const version = prefix[6] ?? 0;
  if (version < 1 || version > 3) {
    throw new FileError(`This is version ${version} of the .npy format, and versions 1 to 3 are read.`);
  }
  const from = version === 1 ? 10 : 12;
  const length =
    version === 1 ? dataViewOf(prefix).getUint16(8, true) : dataViewOf(prefix).getUint32(8, true);
  if (length > HEADER_BYTES)
    throw new FileError(`The file is corrupt: it claims a header of ${formatBytes(length)}.`);
  const text = new TextDecoder().decode((await head(from + length)).subarray(from));
  if (/['"]descr['"]\s*:\s*\[/.test(text)) {
    throw new FileError(
      "The dtype is structured: each element is a record, not a number. Save one field of it.",
    );
  }
  const descr = /['"]descr['"]\s*:\s*u?['"]([^'"]*)['"]/.exec(text)?.[1];
  const order = /['"]fortran_order['"]\s*:\s*(True|False)/.exec(text)?.[1];
  // Python 2 wrote a u before a string, and an L after each length.
  const lengths = /['"]shape['"]\s*:\s*\(([^()]*)\)/
    .exec(text)?.[1]
    ?.split(",")
    .map((part) => part.trim());
  if (lengths?.at(-1) === "") lengths.pop();
  if (!descr || !order || !lengths?.every((part) => /^\d+L?$/.test(part))) {
    throw new FileError("The file is corrupt: its header does not give a dtype, an order and a shape.");
  }
  return {
    shape: lengths.map((part) => Number.parseInt(part, 10)),
    dtype: readDescr(descr),
    bigEndian: descr.startsWith(">"),
    columnMajor: order === "True",
    start: from + length,
  };
}

/** Refuses a header whose values are past our limits, or do not fill a file of this size exactly. */
export function checkNpySize({ shape, dtype, start }: NpyHeader, size: number): void {
  const end = start + checkedBytes(shape, dtype);
  if (end > size) throw cutOff(end, size);
  if (end < size) {
    throw new FileError(
      `The file has ${formatBytes(size - end)} more than its shape needs: it is corrupt, or holds several arrays in a row. Use np.savez for several.`,
    );
  }
}

/** Fortran order stays in the strides, as it does in NumPy. */
export function npyTensor({ shape, dtype, bigEndian, columnMajor }: NpyHeader, values: Bytes): Tensor {
  const strides = columnMajor ? rowMajorStrides(shape.toReversed()).reverse() : undefined;
  return tensor(elementsOf(values, dtype, bigEndian), shape, { dtype, strides });
}

export async function openNpy(file: Blob, name: string): Promise<FileTensor[]> {
  const header = await readNpyHeader((length) => readBytes(file, 0, length));
  checkNpySize(header, file.size);
  const { shape, dtype, start } = header;
  const load: FileTensor["load"] = async (watch) =>
    npyTensor(header, await readBytes(file, start, file.size - start, watch));
  return [{ name, shape, dtype, load }];
}
