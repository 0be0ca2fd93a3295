/** The sentences of a message that have not been said. */
export function unsaid(message: string, said: string): string {
  return message
    .split(/(?<=\.) (?=[A-Z`])/)
    .filter((sentence) => !said.includes(sentence))
    .join(" ");
}
