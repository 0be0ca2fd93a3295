import { styleText } from "node:util";

export type Style = Parameters<typeof styleText>[0];
export type Painter = (style: Style, text: string) => string;

/** Colours text for a terminal, and leaves it plain in a pipe and under NO_COLOR. */
export function painterFor(stream: NodeJS.WriteStream): Painter {
  const isColoured = stream.isTTY && !process.env.NO_COLOR && stream.hasColors();
  return (style, text) => (isColoured ? styleText(style, text) : text);
}

/** Keeps a snippet's own control characters from steering the terminal. */
export function printable(text: string): string {
  return text.replace(/\r\n/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

export function warn(message: string): void {
  process.stderr.write(`${painterFor(process.stderr)("red", "splitscope:")} ${printable(message)}\n`);
}
