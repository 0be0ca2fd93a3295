import { defineConfig } from "vitest/config";

const HOUR = 3_600_000;

export default defineConfig({
  test: {
    include: ["conformance/live/*.live.ts"],
    reporters: "verbose",
    disableConsoleIntercept: true,
    testTimeout: HOUR,
    hookTimeout: HOUR,
  },
});
