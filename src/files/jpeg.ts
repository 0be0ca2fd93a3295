import { dataViewOf } from "../core/tensor/dtype";
import { tensor } from "../core/tensor/from-data";
import { hasMark, readBytes } from "./bytes";
import { checkedBytes, type FileTensor, loaded } from "./file-tensor";
import { FileError } from "./listing";
import { checkIn, type ProgressWatch } from "./progress";

export const JPEG_MARK = "\xff\xd8\xff";
/** The markers of a frame's header: baseline, extended and progressive. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
const MOST_STRAY_BYTES = 2 ** 16;
/** A canvas is read in tiles, since browsers limit its size. */
const TILE = 2048;

/** Where the next marker is. Decoders pass over padding and stray bytes before one, and some cameras write them. */
async function nextMarker(file: Blob, from: number): Promise<number> {
  const bytes = await readBytes(file, from, Math.max(Math.min(MOST_STRAY_BYTES, file.size - from), 2));
  const place = bytes.findIndex((byte, at) => byte === 0xff && ![0, 0xff].includes(bytes[at + 1] ?? 0));
  if (place >= 0) return from + place;
  throw new FileError(
    from + bytes.length < file.size
      ? "The image is corrupt: a part of its header is missing."
      : "The image is cut off: its header has no end.",
  );
}

/** The shape as stored, and where the pixels begin. */
async function readFrame(file: Blob, watch: ProgressWatch): Promise<{ shape: number[]; scan: number }> {
  let shape: number[] | undefined;
  for (let at = 2; ; ) {
    watch.signal?.throwIfAborted();
    at = await nextMarker(file, at);
    const segment = dataViewOf(await readBytes(file, at, 10));
    const marker = segment.getUint8(1);
    if (marker === START_OF_SCAN && !shape) {
      throw new FileError("The image is corrupt, or a kind of JPEG that browsers do not read.");
    }
    if (marker === START_OF_SCAN && shape) return { shape, scan: at };
    if (FRAMES.includes(marker)) {
      const [height, width, components] = [segment.getUint16(5), segment.getUint16(7), segment.getUint8(9)];
      shape = [height, width, components === 1 ? 1 : 3];
    }
    at += 2 + segment.getUint16(2);
  }
}

/** Some browsers fill the rest of a cut-off image with grey, so look for its end first. */
async function checkEnd(file: Blob, scan: number, watch: ProgressWatch): Promise<void> {
  const step = 2 ** 20;
  for (let from = scan; from < file.size; from += step) {
    const bytes = await readBytes(file, from, Math.min(step + 1, file.size - from), { signal: watch.signal });
    if (bytes.some((byte, at) => byte === 0xff && bytes[at + 1] === END_OF_IMAGE)) return;
  }
  throw new FileError("The image is cut off: its end is missing.");
}

async function readPixels(image: ImageBitmap, channels: number, watch: ProgressWatch): Promise<Uint8Array> {
  const { width, height } = image;
  const canvas = new OffscreenCanvas(Math.min(width, TILE), Math.min(height, TILE));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new FileError("This browser gives no canvas to read the image with.");
  const values = new Uint8Array(width * height * channels);
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      await checkIn(watch, top / height);
      context.drawImage(image, -left, -top);
      const tile = context.getImageData(0, 0, Math.min(TILE, width - left), Math.min(TILE, height - top));
      const { data, width: columns, height: rows } = tile;
      for (let row = 0, from = 0; row < rows; row++) {
        let to = ((top + row) * width + left) * channels;
        for (let column = 0; column < columns; column++, from += 4) {
          for (let channel = 0; channel < channels; channel++) values[to++] = data[from + channel] ?? 0;
        }
      }
    }
  }
  return values;
}

/** Height, width and channel, turned upright; a grey image has no channel axis. */
export async function openJpeg(file: Blob, name: string, watch: ProgressWatch): Promise<FileTensor[]> {
  if (!hasMark(await readBytes(file, 0, 3), JPEG_MARK)) throw new FileError("This is not a JPEG image.");
  const { shape, scan } = await readFrame(file, watch);
  checkedBytes(shape, "uint8");
  await checkEnd(file, scan, watch);
  if (typeof createImageBitmap === "undefined") {
    throw new FileError("A JPEG image opens only in a browser. Here, save it as PNG or .npy first.");
  }
  const image = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => {
    throw new FileError("The image is corrupt: the browser cannot decode it.");
  });
  try {
    const grey = shape[2] === 1;
    const values = await readPixels(image, grey ? 1 : 3, watch);
    return [loaded(name, tensor(values, [image.height, image.width, ...(grey ? [] : [3])]), { image: true })];
  } finally {
    image.close();
  }
}
