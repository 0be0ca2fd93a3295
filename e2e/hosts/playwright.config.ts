import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.hosts.ts",
  globalSetup: "./build-hosts.ts",
  outputDir: "../../test-results",
  use: { ...base.use, baseURL: `http://localhost:${process.env.E2E_PORT ?? 4173}/` },
  webServer: undefined,
});
