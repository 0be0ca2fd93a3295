import { LIMITS, LimitError } from "../core/limits";
import { dataViewOf } from "../core/tensor/dtype";
import { type Bytes, hasMark, inflateBytes, readBytes } from "./bytes";
import { cutOff } from "./file-tensor";
import { FileError } from "./listing";
import type { ProgressWatch } from "./progress";

/** A file in a zip archive. fflate lists them only from a whole archive in memory, so we read the directory. */
export interface ZipEntry {
  name: string;
  size: number;
  crc: number;
  /** Its first `length` bytes. */
  read(length: number, watch?: ProgressWatch): Promise<Bytes>;
}

const END_BYTES = 22;
const LOCATOR_BYTES = 20;
const RECORD_BYTES = 46;
const LONGEST_COMMENT = 0xffff;
/** A field with this value is found among the 64-bit fields instead. */
const ELSEWHERE = 0xffffffff;
/** Where each field lies in an entry's record. */
const FIELDS = {
  flags: 8,
  method: 10,
  crc: 16,
  packedSize: 20,
  size: 24,
  nameLength: 28,
  extraLength: 30,
  commentLength: 32,
  offset: 42,
};
const LOCKED_FLAG = 1;
const STORED = 0;
const DEFLATED = 8;

function corrupt(): FileError {
  return new FileError("The archive is corrupt: its list of contents cannot be read.");
}

async function readDirectory(file: Blob, watch: ProgressWatch): Promise<Bytes> {
  const tailLength = Math.min(file.size, LOCATOR_BYTES + END_BYTES + LONGEST_COMMENT);
  const tail = await readBytes(file, file.size - tailLength, tailLength);
  const end = tail.findLastIndex(
    (byte, at) => byte === 0x50 && at <= tailLength - END_BYTES && hasMark(tail, "PK\x05\x06", at),
  );
  if (end < 0) throw new FileError("The archive is cut off: the list of contents at its end is missing.");
  const view = dataViewOf(tail);
  let [length, from] = [view.getUint32(end + 12, true), view.getUint32(end + 16, true)];
  if (hasMark(tail, "PK\x06\x07", end - LOCATOR_BYTES)) {
    const wide = dataViewOf(await readBytes(file, Number(view.getBigUint64(end - 12, true)), 56));
    [length, from] = [Number(wide.getBigUint64(40, true)), Number(wide.getBigUint64(48, true))];
  }
  if (from + length > file.size) throw corrupt();
  if (length > LIMITS.textFileBytes)
    throw new LimitError("The archive's list of contents is past the limit of 50 MB.");
  return readBytes(file, from, length, watch);
}

/** The 64-bit values among a record's extra fields. */
function wideFields(extra: DataView): number[] {
  for (let at = 0; at + 4 <= extra.byteLength; at += 4 + extra.getUint16(at + 2, true)) {
    if (extra.getUint16(at, true) !== 1) continue;
    const count = Math.min(extra.getUint16(at + 2, true), extra.byteLength - at - 4) >> 3;
    return Array.from({ length: count }, (_, place) => Number(extra.getBigUint64(at + 4 + 8 * place, true)));
  }
  return [];
}

function entryOf(file: Blob, record: DataView, name: string, wide: number[]): ZipEntry {
  function field(at: number): number {
    const value = record.getUint32(at, true) === ELSEWHERE ? wide.shift() : record.getUint32(at, true);
    if (value === undefined) throw corrupt();
    return value;
  }
  const [size, packedSize, offset] = [field(FIELDS.size), field(FIELDS.packedSize), field(FIELDS.offset)];
  const method = record.getUint16(FIELDS.method, true);
  async function read(length: number, watch?: ProgressWatch): Promise<Bytes> {
    if (record.getUint16(FIELDS.flags, true) & LOCKED_FLAG)
      throw new FileError("The archive is locked with a password.");
    if (method !== STORED && method !== DEFLATED) {
      throw new FileError(
        "The archive is compressed in a way that NumPy does not write. Save it with np.savez.",
      );
    }
    if (length > size) throw cutOff(length, size);
    const local = await readBytes(file, offset, 30);
    if (!hasMark(local, "PK\x03\x04")) throw corrupt();
    const from = offset + 30 + dataViewOf(local).getUint16(26, true) + dataViewOf(local).getUint16(28, true);
    const packed = file.slice(from, from + packedSize);
    return method === STORED ? readBytes(packed, 0, length, watch) : inflateBytes(packed, length, watch);
  }
  return { name, size, crc: record.getUint32(FIELDS.crc, true), read };
}

export async function listZip(file: Blob, watch: ProgressWatch): Promise<ZipEntry[]> {
  const directory = await readDirectory(file, watch);
  const entries: ZipEntry[] = [];
  for (let at = 0; at < directory.length; ) {
    if (at + RECORD_BYTES > directory.length || !hasMark(directory, "PK\x01\x02", at)) throw corrupt();
    const record = dataViewOf(directory.subarray(at, at + RECORD_BYTES));
    const nameEnd = at + RECORD_BYTES + record.getUint16(FIELDS.nameLength, true);
    const extraEnd = nameEnd + record.getUint16(FIELDS.extraLength, true);
    const name = new TextDecoder().decode(directory.subarray(at + RECORD_BYTES, nameEnd));
    entries.push(entryOf(file, record, name, wideFields(dataViewOf(directory.subarray(nameEnd, extraEnd)))));
    at = extraEnd + record.getUint16(FIELDS.commentLength, true);
    if (at > directory.length) throw corrupt();
  }
  return entries;
}
