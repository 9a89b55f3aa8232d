import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { randomUUID } from "node:crypto";

export const URL = process.env.JOURNEYS_URL ?? "";
export const TOKEN = process.env.JOURNEYS_TOKEN ?? "";

export async function call<T>(method: string, path: string, body?: unknown, token = TOKEN): Promise<T> {
  const response = await fetch(`${URL}/api/v1${path}`, {
    method,
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  expect(response.ok, `${method} ${path}: ${text}`).toBe(true);
  return JSON.parse(text || "null") as T;
}

/** Gives the new project's address, which is also its path in the API. */
export async function newProject(): Promise<string> {
  const name = `journey-${randomUUID().slice(0, 8)}`;
  await call("POST", "/projects", { name });
  return `/projects/${name}`;
}

export async function signIn(page: Page, token = TOKEN) {
  await page.request.post("/api/v1/session", { data: { token }, failOnStatusCode: true });
}

/** Every journey fails on a console error, an uncaught exception or a request to another host. */
export const test = base.extend<{ refusals: number[] }>({
  baseURL: URL,
  // The statuses that a journey provokes on purpose; the browser logs each as an error.
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  refusals: ({}, provide) => provide([]),
  page: async ({ page, refusals }, provide) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => request.url().startsWith(`${URL}/`) || faults.push(`fetched ${request.url()}`));
    page.on("console", (message) => {
      if (message.type() === "error" && !refusals.some((status) => message.text().includes(`status of ${status}`))) {
        faults.push(`${message.text()} ${message.location().url}`);
      }
    });
    await provide(page);
    expect(faults).toEqual([]);
  },
});

/** Waits for the page to load, keeps a picture of it, and checks its accessibility and that it fits the screen. */
export async function inspect(page: Page, name: string) {
  await expect(page.locator("h1")).toBeVisible();
  await expect(page.locator(".loading")).toHaveCount(0);
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: `target/screenshots/${name}.png`, fullPage: true, animations: "disabled" });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      name,
    )
    .toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), `${name} overflows`)
    .toBeLessThanOrEqual(0);
}
