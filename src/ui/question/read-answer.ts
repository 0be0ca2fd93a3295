import { readIntegers } from "../parts/integers";

/** The numbers of an answer: as a list, as Python prints a tensor or a shape, or as a verdict words them. */
export function readAnswer(text: string): number[] | undefined {
  const listed = text
    .replace(/\b(tensor|array|(torch\.)?Size)\(|[[\]()]|(?<=\d)\.(?!\d)/g, "")
    .replace(/,? and |(?<=\d) ?[x×] ?(?=\d)/g, ", ");
  return readIntegers(listed);
}
