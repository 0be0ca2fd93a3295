/** A stretch of the snippet, in UTF-16 offsets into the text exactly as the user gave it. */
export interface Span {
  from: number;
  to: number;
}

/** The line, counting from 1, that holds an offset. */
export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split(/\r\n?|\n/).length;
}

/** `lineAt` for many offsets in one text, which is read once and no further than is asked. */
export function lineFinder(source: string): (offset: number) => number {
  const lines = [1];
  return (offset) => {
    for (let at = lines.length - 1; at < offset; at++) {
      const breaks = source[at] === "\r" || (source[at] === "\n" && source[at - 1] !== "\r");
      lines.push((lines[at] ?? 1) + Number(breaks));
    }
    return lines[offset] ?? 1;
  };
}

/** Whether one span lies within another. They may share an end. */
export function contains(outer: Span, inner: Span): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}
