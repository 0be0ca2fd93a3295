import { Inflate, ZipPassThrough } from "fflate";
import { arrayTypeOf, bytesPerElement, type DType, type TypedArray } from "../core/tensor/dtype";
import { cutOff } from "./file-tensor";
import { FileError } from "./listing";
import { checkIn, type ProgressWatch } from "./progress";

export type Bytes = Uint8Array<ArrayBuffer>;

const READ_BYTES = 2 ** 23;
/** Deflate packs about 1,000 to 1 at most, so one step makes no more than about 16 MB. */
const INFLATE_BYTES = 2 ** 14;

/** Whether the bytes at `at` are the character codes of `mark`. */
export function hasMark(bytes: Uint8Array, mark: string, at = 0): boolean {
  return [...mark].every((character, place) => bytes[at + place] === character.charCodeAt(0));
}

/** Exactly `length` bytes of a file, read in steps. */
export async function readBytes(
  file: Blob,
  from: number,
  length: number,
  watch: ProgressWatch = {},
): Promise<Bytes> {
  if (from + length > file.size) throw cutOff(from + length, file.size);
  const bytes = new Uint8Array(length);
  for (let done = 0; done < length; done += READ_BYTES) {
    await checkIn(watch, done / length);
    const part = file.slice(from + done, from + Math.min(done + READ_BYTES, length));
    bytes.set(new Uint8Array(await part.arrayBuffer()), done);
  }
  return bytes;
}

/** The first `length` bytes of a deflated stream. It stops there, whatever the stream would grow to. */
export async function inflateBytes(packed: Blob, length: number, watch: ProgressWatch = {}): Promise<Bytes> {
  const bytes = new Uint8Array(length);
  let filled = 0;
  const inflater = new Inflate((part) => {
    bytes.set(part.subarray(0, length - filled), filled);
    filled = Math.min(filled + part.length, length);
  });
  const stride = Math.min(Math.max(length, 512), READ_BYTES);
  for (let from = 0; from < packed.size && filled < length; from += stride) {
    const part = await readBytes(packed, from, Math.min(stride, packed.size - from));
    for (let at = 0; at < part.length && filled < length; at += INFLATE_BYTES) {
      await checkIn(watch, filled / length);
      try {
        inflater.push(part.subarray(at, at + INFLATE_BYTES));
      } catch {
        throw new FileError("The file is corrupt: its compressed data cannot be unpacked.");
      }
    }
  }
  if (filled < length) throw new FileError("The file is corrupt: its compressed data ends too early.");
  return bytes;
}

/** Refuses bytes whose CRC-32 is not the one that the file gives. */
export async function checkSum(bytes: Bytes, expected: number, watch: ProgressWatch = {}): Promise<void> {
  // fflate offers its CRC only as part of a zip entry.
  const entry = new ZipPassThrough("");
  entry.ondata = () => {};
  for (let from = 0; from < bytes.length; from += READ_BYTES) {
    await checkIn({ signal: watch.signal }, 1);
    entry.push(bytes.subarray(from, from + READ_BYTES));
  }
  entry.push(new Uint8Array(0), true);
  if (entry.crc >>> 0 !== expected) throw new FileError("The file is corrupt: its checksum does not match.");
}

/** The elements that bytes hold, sharing their memory where it is aligned. */
export function elementsOf(bytes: Bytes, dtype: DType, bigEndian = false): TypedArray {
  const width = bytesPerElement(dtype);
  const aligned = bytes.byteOffset % width === 0 ? bytes : bytes.slice();
  if (bigEndian) {
    for (let start = 0; start < aligned.length; start += width) {
      for (let low = start, high = start + width - 1; low < high; low++, high--) {
        const held = aligned[low] ?? 0;
        aligned[low] = aligned[high] ?? 0;
        aligned[high] = held;
      }
    }
  }
  return new (arrayTypeOf(dtype))(aligned.buffer, aligned.byteOffset, aligned.length / width);
}
