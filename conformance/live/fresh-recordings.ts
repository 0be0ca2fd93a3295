import { randomInt } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

/** Seed 1 recorded the committed cases. */
export const SEED = Number(process.env.SPLITSCOPE_SEED ?? randomInt(2, 2 ** 31));

const FOLDER = resolve(".cache/conformance");

/** Keeps a text of this run, so that a failure can be looked into. Gives the file's path. */
export function keep(name: string, text: string): string {
  const file = resolve(FOLDER, name);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, text);
  return file;
}
