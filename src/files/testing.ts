import { readdirSync, readFileSync } from "node:fs";

export interface RecordedFile {
  group: string;
  name: string;
  bytes: Buffer;
  /** Words that the refusal must hold. Without it, the other fields say what must load. */
  refuse?: string;
  shape?: number[];
  dtype?: string;
  values?: string;
}

const RECORDED = new URL("recorded/", import.meta.url);

/** The files that `recorded/record.py` made with the real libraries. */
export function recordedFiles(): RecordedFile[] {
  return readdirSync(RECORDED)
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((group) =>
      readFileSync(new URL(group, RECORDED), "utf8")
        .trim()
        .split("\n")
        .map((line) => {
          const { text, base64, ...rest } = JSON.parse(line);
          return { ...rest, group, bytes: base64 ? Buffer.from(base64, "base64") : Buffer.from(text) };
        }),
    );
}
