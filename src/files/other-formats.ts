import { hasMark } from "./bytes";

/** A kind of file that people will try and that is not read, with what to do instead. */
interface OtherFormat {
  /** Known by its first bytes. Each mark is ASCII or Latin-1 text, and where it stands. */
  marks?: [text: string, at?: number][];
  /** Known by its name, where it has no mark. */
  extension?: string;
  refusal: string;
}

const image = (kind: string): string => `This is ${kind} image, which is not read. Save it as PNG or JPEG.`;
const arrays = (kind: string): string =>
  `This is ${kind}, which is not read. Save the tensor that you want with np.save.`;

const OTHER_FORMATS: OtherFormat[] = [
  { marks: [["RIFF"], ["WEBP", 8]], refusal: image("a WebP") },
  { marks: [["GIF87a"]], refusal: image("a GIF") },
  { marks: [["GIF89a"]], refusal: image("a GIF") },
  { marks: [["BM"], ["\0\0\0\0", 6]], refusal: image("a BMP") },
  { marks: [["II*\0"]], refusal: image("a TIFF") },
  { marks: [["MM\0*"]], refusal: image("a TIFF") },
  { marks: [["ftypavif", 4]], refusal: image("an AVIF") },
  { marks: [["ftyphei", 4]], refusal: image("a HEIC") },
  { extension: ".svg", refusal: image("an SVG") },
  {
    marks: [["%PDF-"]],
    refusal: "This is a PDF document, which is not read. Copy the numbers out of it and paste them here.",
  },
  {
    extension: ".onnx",
    refusal:
      "This is an ONNX model, which is not read. Take a weight out with onnx.numpy_helper.to_array, and save it with np.save.",
  },
  { marks: [["\x89HDF"]], refusal: arrays("an HDF5 file") },
  { marks: [["GGUF"], ["\0\0", 6]], refusal: arrays("a GGUF model") },
  { marks: [["MATLAB "], ["MAT-file", 11]], refusal: arrays("a MATLAB file") },
  { marks: [["TFL3", 4]], refusal: arrays("a TensorFlow Lite model") },
  { marks: [["PAR1\x15"]], refusal: "This is a Parquet table, which is not read. Save it as CSV." },
  {
    marks: [["\xd0\xcf\x11\xe0"]],
    refusal: "This is an Office document. Save a sheet as CSV, or copy its cells and paste them here.",
  },
  { marks: [["\x1f\x8b"]], refusal: "This file is compressed with gzip. Unpack it first." },
  ...["<!DOCTYPE html", "<!doctype html"].map(
    (opening): OtherFormat => ({
      marks: [[opening]],
      refusal: "This is a web page, as a failed download leaves one. Download the file itself.",
    }),
  ),
  // A pickle opens with its protocol's number.
  ...["\x02", "\x03", "\x04", "\x05"].map(
    (protocol): OtherFormat => ({
      marks: [[`\x80${protocol}`]],
      refusal: "This is a Python pickle, which is never run here. Save it with safetensors, or with np.save.",
    }),
  ),
  ...["\xff\xfe", "\xfe\xff"].map(
    (byteOrderMark): OtherFormat => ({
      marks: [[byteOrderMark]],
      refusal: "This is UTF-16 text. Save it as UTF-8, which Excel calls “CSV UTF-8”.",
    }),
  ),
];

/** Why a file is not read, if it is of a kind that we know. `head` holds its first bytes. */
export function refusalOfOther(name: string, head: Uint8Array): string | undefined {
  return OTHER_FORMATS.find(
    ({ marks, extension }) =>
      marks?.every((mark) => hasMark(head, ...mark)) || (extension && name.toLowerCase().endsWith(extension)),
  )?.refusal;
}
