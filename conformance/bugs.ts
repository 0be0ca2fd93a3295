import { readJsonLines } from "./json-lines";

/** A snippet with a mistake. What its author meant is model-labelled. */
interface BuggySnippet {
  id: string;
  framework: string;
  source: string;
  /** The changed lines of the best fix. There are several if they are equally likely, and none if no fix is fair. */
  meant: string[];
}

export const BUGGY_SNIPPETS = readJsonLines<BuggySnippet>(new URL("bugs.jsonl", import.meta.url));
