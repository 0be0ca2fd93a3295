/** A stretch of the snippet, in UTF-16 offsets into the text exactly as the user gave it. */
export interface Span {
  from: number;
  to: number;
}

/** The line, counting from 1, that holds an offset. */
export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split(/\r\n?|\n/).length;
}
