/** One snippet of a teacher's collection. */
export interface Slide {
  title: string;
  code: string;
  /** The words of its question, which can be empty; absent when the result is shown at once. */
  question?: string;
}

/** In a link, each `code` starts a slide, and the `title` and `question` after it are that slide's. */
export function readSlides(options: URLSearchParams): Slide[] {
  const slides: Slide[] = [];
  for (const [key, value] of options) {
    const slide = slides.at(-1);
    if (key === "code") slides.push({ title: "", code: value.replace(/\r\n?/g, "\n") });
    else if (slide && (key === "title" || key === "question")) slide[key] = value;
  }
  return slides;
}

export function writeSlides(slides: Slide[]): string {
  const pairs = slides.flatMap(({ code, title, question }) => Object.entries({ code, title, question }));
  return String(new URLSearchParams(pairs.filter((pair): pair is [string, string] => pair[1] !== undefined)));
}

/** The `#…` that opens a collection, to present it or to edit it. */
export function collectionHash(page: "present" | "teach", slides: Slide[]): string {
  return slides.length > 0 ? `#${page}&${writeSlides(slides)}` : `#${page}`;
}
