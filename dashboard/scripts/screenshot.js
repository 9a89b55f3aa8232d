// Takes a picture of one page of a running server, such as the README's.
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dark: { type: "boolean" },
    width: { type: "string", default: "1360" },
    height: { type: "string", default: "860" },
  },
});
const [address, file] = positionals;
const { ABLATE_URL = "http://127.0.0.1:8080", ABLATE_TOKEN } = process.env;
if (!address || !file || !ABLATE_TOKEN) {
  console.error(
    "Usage: ABLATE_TOKEN=… node screenshot.js [--dark] [--width N] [--height N] /projects/NAME/PAGE FILE.png",
  );
  process.exit(2);
}

const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    baseURL: ABLATE_URL,
    viewport: { width: Number(values.width), height: Number(values.height) },
    deviceScaleFactor: 2,
    colorScheme: values.dark ? "dark" : "light",
  });
  await page.request.post("/api/v1/session", { data: { token: ABLATE_TOKEN }, failOnStatusCode: true });
  await page.goto(address, { waitUntil: "networkidle" });
  await page.locator("h1").waitFor();
  await page.locator(".loading").first().waitFor({ state: "detached" });
  await page.screenshot({ path: file, animations: "disabled" });
} finally {
  await browser.close();
}
