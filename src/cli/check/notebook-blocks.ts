import { lineFinder } from "../../core/span";
import type { CodeBlock } from "./code-block";
import { htmlBlocks } from "./html-blocks";

const HTML_OUTPUT = "text/html";

/**
 * The figures in a notebook's saved outputs, which hold the shapes that the kernel had.
 * Each is placed at the line of the file where its output starts.
 */
export function notebookBlocks(json: string): CodeBlock[] {
  const outputs: string[] = [];
  JSON.parse(json, (key, value) => {
    // An output is one string, or a list of its lines.
    if (key === HTML_OUTPUT) outputs.push([value].flat().join(""));
    return value;
  });
  const lineAt = lineFinder(json);
  return [...json.matchAll(new RegExp(`"${HTML_OUTPUT}"\\s*:`, "g"))].flatMap(({ index }, place) =>
    htmlBlocks(outputs[place] ?? "").map((block): CodeBlock => ({ ...block, lineNumbers: [lineAt(index)] })),
  );
}
