import { styleText } from "node:util";
import { printable } from "../core/printable";

export type TextStyle = Parameters<typeof styleText>[0];
export type Painter = (style: TextStyle, text: string) => string;

/** Colours text for a terminal, and leaves it plain in a pipe and under NO_COLOR. */
export function painterFor(stream: NodeJS.WriteStream): Painter {
  const isColoured = stream.isTTY && !process.env.NO_COLOR && stream.hasColors();
  return (style, text) => (isColoured ? styleText(style, text) : text);
}

export function warn(message: string): void {
  process.stderr.write(`${painterFor(process.stderr)("red", "splitscope:")} ${printable(message)}\n`);
}

/** Says something beside the output, where a pipe does not carry it. */
export function note(message: string): void {
  process.stderr.write(`note: ${printable(message)}\n`);
}
