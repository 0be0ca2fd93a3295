// Run whole snippets, one JSON string per input line, and print one JSON line with the result of each.
// Run from a folder where @tensorflow/tfjs is installed.
import { createInterface } from "node:readline";
import { address, describePieces } from "./load-tfjs.mjs";

/** Loads the snippet as a module, so that its own import line is what brings in the framework. */
async function execute(source) {
  const lines = source.replace("@tensorflow/tfjs", address).split("\n");
  const text = lines.with(-1, `export default ${lines.at(-1)}`).join("\n");
  try {
    return describePieces((await import(`data:text/javascript,${encodeURIComponent(text)}`)).default);
  } catch (error) {
    return { raises: error.constructor.name, message: error.message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await execute(JSON.parse(line))));
}
