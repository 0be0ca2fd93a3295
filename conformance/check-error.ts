import { explain } from "../src/engine/explain";
import { findPastedError } from "../src/snippet/clues/pasted-error";
import { readJsonLines } from "./json-lines";

/** An error as a real framework raised it. */
export interface RecordedError {
  /** The id of its entry in the tables. */
  error: string;
  frames: string;
  message: string;
  raises: string;
  /** The numbers that its message settles. */
  mentions: number[];
  note: string | null;
}

export function readErrors(file: string): RecordedError[] {
  return readJsonLines(file);
}

function checkPaste(
  { error: id, raises, mentions, note }: RecordedError,
  source: string,
  hasFrames: boolean,
): string[] {
  const { status, error, notes, rebuilt } = explain(source);
  const known = findPastedError(source)?.known?.error;
  const said = [error, ...notes].map((each) => each?.message.replace(/(?<=\d),(?=\d{3})/g, "")).join(" ");
  const faults = [
    known?.id !== id && `is read as ${known?.id}`,
    !["raises", ...(mentions.length > 0 ? [] : ["needs"])].includes(status) && `has status ${status}`,
    error?.raises !== raises && `raises ${error?.raises}`,
    ...mentions.map((number) => !new RegExp(`\\b${number}\\b`).test(said) && `does not mention ${number}`),
    hasFrames && note && !notes.some(({ code }) => code === note) && `has no note ${note}`,
    rebuilt &&
      explain(rebuilt).status !== "raises" &&
      `is rebuilt as a snippet that does not raise:\n${rebuilt}`,
  ];
  return faults.flatMap((fault) => (fault ? `${source}--- ${fault}` : []));
}

/** What is wrong with the explanation of an error, pasted whole and as its message alone. */
export function checkError(recorded: RecordedError): string[] {
  const { frames, message } = recorded;
  const needsFrames = findPastedError(frames + message)?.known?.error.onlyAtSplit;
  return [
    ...checkPaste(recorded, frames + message, true),
    ...(needsFrames ? [] : checkPaste(recorded, message, false)),
  ];
}
