import { sentencesOf } from "./words";

/** The sentences of a message that have not been said. */
export function unsaid(message: string, said: string): string {
  return sentencesOf(message)
    .filter((sentence) => !said.includes(sentence))
    .join(" ");
}
