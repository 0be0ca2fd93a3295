import * as schema from "valibot";
import { LIMITS, LimitError } from "../core/limits";
import { bytesPerElement, type DType, dataViewOf } from "../core/tensor/dtype";
import { tensor } from "../core/tensor/from-data";
import { elementCount } from "../core/tensor/shape";
import { formatBytes, formatShape } from "../core/words";
import { elementsOf, readBytes } from "./bytes";
import { checkedBytes, cutOff, type FileTensor, quote, unloadable } from "./file-tensor";
import { FLOAT8_FORMATS, widenFloat8 } from "./float8";
import { FileError } from "./listing";
import type { ProgressWatch } from "./progress";

const LENGTH_BYTES = 8;
const DTYPES = new Map(
  Object.entries<DType>({
    BOOL: "bool",
    U8: "uint8",
    U16: "uint16",
    U32: "uint32",
    U64: "uint64",
    I8: "int8",
    I16: "int16",
    I32: "int32",
    I64: "int64",
    F16: "float16",
    BF16: "bfloat16",
    F32: "float32",
    F64: "float64",
  }),
);
const COMPLEX_CODES = ["C32", "C64", "C128"];

const whole = schema.pipe(schema.number(), schema.safeInteger(), schema.minValue(0));
const description = schema.object({
  dtype: schema.string(),
  shape: schema.array(whole),
  data_offsets: schema.strictTuple([whole, whole]),
});

async function readHeader(file: Blob, watch: ProgressWatch): Promise<{ header: object; start: number }> {
  const length = Number(dataViewOf(await readBytes(file, 0, LENGTH_BYTES)).getBigUint64(0, true));
  if (length >= 2 ** 32)
    throw new FileError("This is not a safetensors file: it does not begin with a header's length.");
  if (length > LIMITS.textFileBytes) {
    throw new LimitError(`The file's header takes ${formatBytes(length)}, and the limit is 50 MB.`);
  }
  const text = new TextDecoder().decode(await readBytes(file, LENGTH_BYTES, length, watch));
  try {
    if (text.trimStart().startsWith("{")) return { header: JSON.parse(text), start: LENGTH_BYTES + length };
  } catch {
    // Refused below, like any other header that is not an object.
  }
  throw new FileError("The file is corrupt: its header is not a JSON object.");
}

function refuseDType(code: string): FileError {
  return new FileError(
    COMPLEX_CODES.includes(code)
      ? `The dtype ${quote(code)} holds complex numbers. Save torch.view_as_real of the tensor instead.`
      : `The dtype ${quote(code)} is not read. Convert the tensor to float32 first.`,
  );
}

function openTensor(file: Blob, start: number, name: string, described: unknown): FileTensor {
  if (!schema.is(description, described)) {
    throw new FileError(
      `The file is corrupt: its header gives no dtype, shape and offsets for ${quote(name)}.`,
    );
  }
  const { shape, dtype: code } = described;
  const [from, to] = described.data_offsets;
  if (start + to > file.size) throw cutOff(start + to, file.size);
  const float8 = FLOAT8_FORMATS.get(code);
  const dtype = float8 ? "bfloat16" : DTYPES.get(code);
  if (!dtype) return unloadable({ name, shape, dtype: code.toLowerCase() }, refuseDType(code));
  const stored = float8?.name ?? dtype;
  if (elementCount(shape) * (float8 ? 1 : bytesPerElement(dtype)) !== to - from) {
    throw new FileError(
      `The file is corrupt: ${quote(name)} is ${formatShape(shape.slice(0, LIMITS.rank))} ${stored}, which does not fill bytes ${from} to ${to}.`,
    );
  }
  try {
    checkedBytes(shape, dtype);
  } catch (error) {
    return unloadable({ name, shape, dtype }, error);
  }
  const load: FileTensor["load"] = async (watch) => {
    const bytes = await readBytes(file, start + from, to - from, watch);
    return tensor(float8 ? widenFloat8(bytes, float8) : elementsOf(bytes, dtype), shape, { dtype });
  };
  const remarks = float8 && [`It is stored as ${stored}, and opens as bfloat16 with the same values.`];
  return { name, shape, dtype, remarks, load };
}

/** Reads the header alone; a tensor's bytes are read when it is loaded. */
export async function openSafetensors(
  file: Blob,
  _name: string,
  watch: ProgressWatch,
): Promise<FileTensor[]> {
  const { header, start } = await readHeader(file, watch);
  const described = Object.entries(header).filter(([name]) => name !== "__metadata__");
  if (described.length === 0) throw new FileError("The file holds no tensors.");
  return described.map(([name, entry]) => openTensor(file, start, name, entry));
}
