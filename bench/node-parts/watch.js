import { execFileSync } from "node:child_process";
import { duration, judged, table } from "../report.js";

const TARGET = 1.1;

/** glibc gives freed memory back at irregular times, which adds up to 6,000 page faults to any pass. */
const KEPT_HEAP = { MALLOC_TRIM_THRESHOLD_: `${2 ** 30}`, MALLOC_MMAP_THRESHOLD_: `${2 ** 25}` };

const rows = JSON.parse(
  execFileSync("python/in-environment", ["python", "python/benchmark.py"], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, ...KEPT_HEAP },
  }),
);

console.log(
  table(
    "A forward pass under `watch`",
    ["Transformer", "Plain", "In a `with` of its own", "In a longer `with`", "Target"],
    rows.map(({ title, plain, watched, inLongerWatch }) => [
      title,
      duration(plain),
      judged(watched / plain, TARGET),
      judged(inLongerWatch / plain, TARGET),
      TARGET,
    ]),
  ),
);
