import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { testTimeout: 120_000, include: ["{src,conformance}/**/*.test.{ts,tsx}"], testTimeout: 120_000 },
});
