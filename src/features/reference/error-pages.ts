import { ERROR_TABLES, type ErrorTable } from "../../frameworks/errors";
import type { KnownError } from "../../frameworks/known-error";
import { findPastedError } from "../../snippet/clues/pasted-error";
import { fillIn } from "../errors/stand-in";
import { FAULT_PROSE } from "./error-prose";
import type { ErrorPage } from "./types";

interface Recording {
  error: string;
  frames: string;
  message: string;
  raises: string;
}

/** Each page's example is the recording that its entry is tested with, so the two cannot drift apart. */
const RECORDINGS: Recording[] = Object.values(
  import.meta.glob<string>("../../../conformance/errors/*.jsonl", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
).flatMap((file) =>
  file
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
);

const LONGEST_TITLE = 220;

function withoutInternalFrames(frames: string): string {
  const [heading = "", ...each] = frames.split(/^(?= {2}File )/m);
  return heading + (each.findLast((frame) => frame.includes('"model.py"')) ?? "");
}

/** The message from the start of its first sentence that the table knows. */
function wordsOf({ raises, message }: Recording, { wordings }: KnownError): string {
  const flat = message.replace(/\s+/g, " ").trim();
  const start = wordings.map((wording) => flat.search(wording)).find((place) => place >= 0) ?? 0;
  const preamble = /^.*(?:: |\}\} |\] )/.exec(flat.slice(0, start))?.[0] ?? "";
  const words = flat.slice(preamble.length).replace(/ Hint:.*/, "");
  const isLong = words.length > LONGEST_TITLE;
  return `${raises}: ${isLong ? `${words.slice(0, words.lastIndexOf(" ", LONGEST_TITLE))} …` : words}`;
}

function pageOf(error: KnownError, { title }: ErrorTable): ErrorPage[] {
  const found = RECORDINGS.find((each) => each.error === error.id);
  if (!found) return [];
  // biome-ignore lint/suspicious/noControlCharactersInRegex: Keras colours its messages for a terminal
  const recording = { ...found, message: found.message.replace(/\u001b\[\d+m/g, "") };
  const example = withoutInternalFrames(recording.frames) + recording.message;
  const explanation = fillIn(error.explanation ?? "", findPastedError(example)?.clues ?? {});
  const { meaning, causes } =
    error.fault === "plain" ? { meaning: "", causes: [] } : FAULT_PROSE[error.fault];
  return [
    {
      id: error.id,
      raiser: title,
      words: wordsOf(recording, error),
      meaning: `${meaning} ${explanation}`.trim(),
      causes,
      example,
    },
  ];
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** Each page, with all the text that it is found by. That includes the words of older versions. */
const PAGES = ERROR_TABLES.flatMap((table) =>
  table.errors.flatMap((error) =>
    pageOf(error, table).map((page) => ({
      page,
      text: `${table.title} ${page.example} ${error.wordings.join(" ")}`.toLowerCase(),
    })),
  ),
);

export function errorPages(search: string): ErrorPage[] {
  const pasted = findPastedError(`Exception: ${search}`)?.known?.error.id;
  const words = wordsIn(search);
  const holding = PAGES.filter(
    ({ page, text }) => page.id !== pasted && words.every((word) => text.includes(word)),
  );
  return [...PAGES.filter(({ page }) => page.id === pasted), ...holding].map(({ page }) => page);
}
