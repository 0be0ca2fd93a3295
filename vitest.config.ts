import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["{src,conformance}/**/*.test.{ts,tsx}"], testTimeout: 120_000 },
});
