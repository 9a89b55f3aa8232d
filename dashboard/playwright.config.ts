import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "journeys",
  outputDir: "target/journeys",
  globalSetup: "./journeys/server.ts",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  // These only end a hang: a busy machine must not fail a journey.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: { launchOptions, actionTimeout: 60_000, viewport: { width: 1360, height: 860 }, screenshot: "only-on-failure" },
});
