// Runs every part of the benchmark, or those that are named, and prints Markdown.
import { cpus, loadavg, totalmem } from "node:os";
import { launch } from "./browser.js";
import { growth } from "./parts/growth.js";
import { copy, views } from "./parts/kernels.js";
import { latency, scale } from "./parts/latency.js";
import { leaks } from "./parts/leaks.js";

const PARTS = { copy, views, latency, scale, growth, leaks };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const lab = await launch();
try {
  const memory = Math.round(totalmem() / 2 ** 30);
  const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${memory} GiB`;
  console.log(`Chromium ${lab.browser.version()}, ${machine}, load ${loadavg()[0].toFixed(1)} at the start.`);
  for (const name of names) console.log(`\n${await PARTS[name](lab)}`);
} finally {
  await lab.close();
}
