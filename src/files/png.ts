import { LIMITS, LimitError } from "../core/limits";
import type { DType, TypedArray } from "../core/tensor/dtype";
import { dataViewOf } from "../core/tensor/dtype";
import { tensor } from "../core/tensor/from-data";
import { type Bytes, checkSum, hasMark, inflateBytes, readBytes } from "./bytes";
import { checkedBytes, cutOff, type FileTensor, loaded } from "./file-tensor";
import { FileError } from "./listing";
import { checkIn, type ProgressWatch } from "./progress";

// A canvas multiplies colours by alpha and keeps 8 bits, so a browser's decoder cannot give exact values.

export const PNG_MARK = "\x89PNG\r\n\x1a\n";
const GREY = 0;
const RGB = 2;
const PALETTE = 3;
const ALPHA = 4;
/** What a row's bytes are stored as the difference from. */
const FILTERS = { left: 1, above: 2, average: 3, paeth: 4 };
/** The samples in a pixel and the bit depths allowed, by colour type. */
const COLOUR_TYPES: Record<number, { samples: number; depths: number[] }> = {
  [GREY]: { samples: 1, depths: [1, 2, 4, 8, 16] },
  [RGB]: { samples: 3, depths: [8, 16] },
  [PALETTE]: { samples: 1, depths: [1, 2, 4, 8] },
  [GREY | ALPHA]: { samples: 2, depths: [8, 16] },
  [RGB | ALPHA]: { samples: 4, depths: [8, 16] },
};

/** The pixels that one pass holds: its first column and row, and the step between columns and rows. */
type InterlacePass = [left: number, top: number, across: number, down: number];
const WHOLE: InterlacePass[] = [[0, 0, 1, 1]];
const INTERLACED: InterlacePass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface PngHeader {
  width: number;
  height: number;
  depth: number;
  samples: number;
  indexed: boolean;
  passes: InterlacePass[];
}

function corrupt(cause: string): FileError {
  return new FileError(`The image is corrupt: ${cause}.`);
}

function readHeader(head: Bytes): PngHeader {
  if (!hasMark(head, PNG_MARK) || !hasMark(head, "IHDR", 12)) throw new FileError("This is not a PNG image.");
  const [depth = 0, colourType = 0, , , interlace] = head.subarray(24);
  const { samples, depths } = COLOUR_TYPES[colourType] ?? {};
  const [width, height] = [dataViewOf(head).getUint32(16), dataViewOf(head).getUint32(20)];
  if (!samples || !depths?.includes(depth) || !width || !height) throw corrupt("its header makes no sense");
  return {
    width,
    height,
    depth,
    samples,
    indexed: colourType === PALETTE,
    passes: interlace ? INTERLACED : WHOLE,
  };
}

/** The bodies of the chunks, by type. */
async function readChunks(bytes: Bytes, watch: ProgressWatch): Promise<Map<string, Bytes[]>> {
  const chunks = new Map<string, Bytes[]>();
  const view = dataViewOf(bytes);
  for (let at = PNG_MARK.length; !chunks.has("IEND"); ) {
    const end = at + 12 + (at + 4 <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw cutOff(end, bytes.length);
    await checkSum(bytes.subarray(at + 4, end - 4), view.getUint32(end - 4), watch);
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const bodies = chunks.get(type) ?? [];
    bodies.push(bytes.subarray(at + 8, end - 4));
    chunks.set(type, bodies);
    at = end;
  }
  return chunks;
}

function predict(filter: number, left: number, above: number, corner: number): number {
  if (filter === FILTERS.left) return left;
  if (filter === FILTERS.above) return above;
  if (filter === FILTERS.average) return (left + above) >> 1;
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  if (fromLeft <= fromAbove && fromLeft <= fromCorner) return left;
  return fromAbove <= fromCorner ? above : corner;
}

/** Undoes a row's filter in place. */
function unfilter(filter: number, row: Bytes, previous: Bytes, pixelBytes: number): void {
  if (filter > FILTERS.paeth) throw corrupt("a row has an unknown filter");
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const left = at < pixelBytes ? 0 : (row[at - pixelBytes] ?? 0);
    const corner = at < pixelBytes ? 0 : (previous[at - pixelBytes] ?? 0);
    row[at] = (row[at] ?? 0) + predict(filter, left, previous[at] ?? 0, corner);
  }
}

function sampleAt(row: Bytes, place: number, depth: number): number {
  if (depth === 16) return ((row[2 * place] ?? 0) << 8) | (row[2 * place + 1] ?? 0);
  const bit = place * depth;
  return ((row[Math.floor(bit / 8)] ?? 0) >> (8 - depth - (bit % 8))) & ((1 << depth) - 1);
}

/** Every sample in row-major order, as stored. */
async function readSamples(
  header: PngHeader,
  packed: Blob,
  watch: ProgressWatch,
): Promise<Uint8Array | Uint16Array> {
  const { width, height, depth, samples } = header;
  const passes = header.passes
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((width - left) / across);
      const rowBytes = Math.ceil((columns * samples * depth) / 8);
      return { left, top, across, down, columns, rowBytes, rows: Math.ceil((height - top) / down) };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const total = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  const bytes = await inflateBytes(packed, total, {
    ...watch,
    onProgress: (done) => watch.onProgress?.(done / 2),
  });
  const values = new (depth === 16 ? Uint16Array : Uint8Array)(width * height * samples);
  let at = 0;
  for (const { left, top, across, down, columns, rowBytes } of passes) {
    let previous = new Uint8Array(rowBytes);
    for (let line = top; line < height; line += down, at += 1 + rowBytes) {
      await checkIn(watch, (1 + at / total) / 2);
      const row = bytes.subarray(at + 1, at + 1 + rowBytes);
      unfilter(bytes[at] ?? 0, row, previous, Math.ceil((samples * depth) / 8));
      for (let column = 0; column < columns; column++) {
        const pixel = (line * width + left + column * across) * samples;
        for (let sample = 0; sample < samples; sample++) {
          values[pixel + sample] = sampleAt(row, column * samples + sample, depth);
        }
      }
      previous = row;
    }
  }
  return values;
}

function lookUp(indices: Uint8Array | Uint16Array, palette: Bytes, alphas: Bytes | undefined): Uint8Array {
  const channels = alphas ? 4 : 3;
  const colours = new Uint8Array(indices.length * channels);
  indices.forEach((index, pixel) => {
    if (3 * index + 3 > palette.length) throw corrupt("a pixel's colour is not in its palette");
    for (let channel = 0; channel < channels; channel++) {
      colours[pixel * channels + channel] =
        (channel < 3 ? palette[3 * index + channel] : alphas?.[index]) ?? 255;
    }
  });
  return colours;
}

/** Height, width and channel; a grey image has no channel axis, and a palette is turned into its colours. */
export async function openPng(file: Blob, name: string, watch: ProgressWatch): Promise<FileTensor[]> {
  const header = readHeader(await readBytes(file, 0, 29));
  const { width, height, depth, indexed } = header;
  const dtype: DType = depth === 16 ? "uint16" : "uint8";
  const shapeOf = (channels: number): number[] =>
    channels > 1 ? [height, width, channels] : [height, width];
  checkedBytes(shapeOf(indexed ? 3 : header.samples), dtype);
  if (file.size > LIMITS.tensorBytes) throw new LimitError("The image's file is past the limit of 1 GiB.");
  const chunks = await readChunks(await readBytes(file, 0, file.size, { signal: watch.signal }), watch);
  const alphas = chunks.get("tRNS")?.[0];
  const paletteChannels = alphas ? 4 : 3;
  const shape = shapeOf(indexed ? paletteChannels : header.samples);
  checkedBytes(shape, dtype);
  // The two bytes before the deflated stream are zlib's.
  const samples = await readSamples(header, new Blob(chunks.get("IDAT")).slice(2), watch);
  let values: TypedArray = samples;
  if (indexed) values = lookUp(samples, chunks.get("PLTE")?.[0] ?? new Uint8Array(), alphas);
  else if (depth < 8) values = samples.map((grey) => (grey * 255) / (2 ** depth - 1));
  const remarks = chunks.has("acTL")
    ? ["The image is animated, and only its first picture is read."]
    : undefined;
  return [loaded(name, tensor(values, shape), { image: true, remarks })];
}
