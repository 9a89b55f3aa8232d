import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "journeys",
  outputDir: "target/journeys",
  globalSetup: "./journeys/server.ts",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  // The journeys that measure mostly wait for the runner.
  workers: 2,
  projects: [
    { name: "journeys", testMatch: "*.spec.ts" },
    { name: "smoothness", testMatch: "smoothness.bench.ts" },
  ],
  // These only end a hang: a busy machine must not fail a journey.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: { launchOptions, actionTimeout: 60_000, viewport: { width: 1360, height: 860 }, screenshot: "only-on-failure" },
});
