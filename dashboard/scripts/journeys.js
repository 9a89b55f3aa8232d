// Runs the journeys where there is a browser, and says so where there is none.
import { spawnSync } from "node:child_process";
import { launchOptions } from "./chromium.js";

if (launchOptions.executablePath) {
  process.exitCode = spawnSync("playwright", ["test", ...process.argv.slice(2)], { stdio: "inherit" }).status ?? 1;
} else {
  const required = process.env.ABLATE_REQUIRE_BROWSER === "1";
  console.error(
    `The dashboard's journeys ${required ? "cannot run" : "were SKIPPED"}: Chromium is not on the PATH, and ABLATE_CHROMIUM is not set.`,
  );
  process.exitCode = required ? 1 : 0;
}
