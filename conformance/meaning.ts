import { explain } from "../src/engine/explain";
import { readJsonLines } from "./json-lines";

/** A bug whose shapes are right, beside what its author meant. The note and the right twin are model-labelled. */
interface MeaningPair {
  id: string;
  framework: string;
  note: string;
  /** It has the same shape and other values in the two. Without one, the pair differs in its number of pieces. */
  variable: string | null;
  wrong: string;
  right: string;
  /** The public report of this mistake, which the pair restages with names and numbers of our own. */
  report?: string;
}

const ALARMS = ["scrambled", "mixed-parts", "cuts-through"];

const FOLDER = new URL("meaning/", import.meta.url);

export const MEANING_PAIRS = readJsonLines<MeaningPair>(new URL("pairs.jsonl", FOLDER));

/** Correct code that looks like one of the bugs. */
export const QUIET_SNIPPETS = readJsonLines<{ id: string; source: string }>(new URL("quiet.jsonl", FOLDER));

export function alarmsOn(source: string): ReturnType<typeof explain>["notes"] {
  return explain(source).notes.filter(({ code }) => ALARMS.includes(code));
}
