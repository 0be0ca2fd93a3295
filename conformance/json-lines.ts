import { readFileSync } from "node:fs";

/** The recorders print one JSON value on each line. */
export function parseJsonLines<Line>(text: string): Line[] {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export function readJsonLines<Line>(file: string | URL): Line[] {
  return parseJsonLines(readFileSync(file, "utf8"));
}
