// How the two largest pages answer to input. The real API serves them, from generated results.
import { expect, type Page } from "@playwright/test";
import { call, newProject, signIn, test } from "./harness";
import { commit, upload } from "./history";

const COMMITS = 5000;
const WORKLOADS = 500;
const UPLOADS_AT_ONCE = 4;

/** Milliseconds of the page's main thread: a frame at 60 Hz, an answer that feels immediate, and a page's load. */
const LIMITS = { frame: 16.7, answer: 200, load: 1500 };

/**
 * Times each step in CPU time of the page's main thread, which other programs on the machine disturb least. Its longest
 * task, in wall time, is shown beside it.
 */
async function stopwatch(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    1000 *
    ((await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  const painted = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const longTasks: number[] = [];
  await page.exposeFunction("noteLongTask", (duration: number) => longTasks.push(duration));
  await page.addInitScript(
    `new PerformanceObserver((list) => list.getEntries().forEach((task) => noteLongTask(task.duration))).observe({ type: "longtask" })`,
  );
  return async (name: string, limit: keyof typeof LIMITS, times: number, step: (index: number) => Promise<unknown>) => {
    longTasks.length = 0;
    const before = await busy();
    for (let index = 0; index < times; index++) {
      await step(index);
      await painted();
    }
    // What a step defers, such as filtering, is its cost too.
    await page.waitForTimeout(300);
    const each = ((await busy()) - before) / times;
    const longest = longTasks.length ? `${Math.max(...longTasks)} ms` : "under 50 ms";
    console.log(`${name.padEnd(28)}${each.toFixed(1).padStart(7)} ms of ${LIMITS[limit]}, longest task ${longest}`);
    expect.soft(each, name).toBeGreaterThan(0);
    expect.soft(each, name).toBeLessThan(LIMITS[limit]);
  };
}

/** Playwright's search by role walks the whole page on the thread that is being timed, so places are found beforehand. */
async function middleOf(page: Page, selector: string) {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not shown.`);
  return { ...box, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test.beforeEach(async ({ page }) => {
  await signIn(page);
  await page.goto("/projects");
});

test(`a timeline of ${COMMITS} commits`, async ({ page }) => {
  test.slow(true, "Each commit is an upload of its own.");
  const project = await newProject();
  const commits = Array.from({ length: COMMITS }, (_, index) => commit(index));
  await call("POST", `${project}/commits`, { commits: commits.toReversed() });
  for (let first = 0; first < COMMITS; first += UPLOADS_AT_ONCE) {
    const level = 1 + 0.1 * Math.floor(first / 1000);
    await Promise.all(
      commits
        .slice(first, first + UPLOADS_AT_ONCE)
        .map((sha) => upload(project, { branch: "main", commit: sha }, [{ name: "long", level }])),
    );
  }
  await expect.poll(() => call("GET", `${project}/changes`)).toMatchObject({ settled: true });
  const { items } = await call<{ items: { id: number }[] }>("GET", `${project}/workloads`);

  const time = await stopwatch(page);
  await time("timeline: load", "load", 1, async () => {
    await page.goto(`${project}/timeline?workload=${items[0]?.id ?? ""}`);
    await page.locator(".legend .bad").waitFor();
  });
  await expect(page.locator(".pager")).toContainText(`${COMMITS.toLocaleString("en")} points`);
  const { x, y } = await middleOf(page, ".u-over");

  await time("timeline: hover", "frame", 60, (index) => page.mouse.move(x - 60 + index, y));
  await expect(page.locator(".tooltip")).toBeVisible();
  await time("timeline: choose a point", "answer", 4, (index) => page.mouse.click(x - 20 * index, y));
  await expect(page).toHaveURL(/point=\d+&point=\d+/);
  await time("timeline: zoom in", "answer", 3, async () => {
    await page.mouse.move(x - 300, y);
    await page.mouse.down();
    await page.mouse.move(x + 300, y, { steps: 3 });
    await page.mouse.up();
  });
  await expect(page).toHaveURL(/from=\d+&to=\d+/);
  await time("timeline: Back", "answer", 3, () => page.goBack());
  const toggle = await middleOf(page, ".toggle input");
  await time("timeline: log scale", "answer", 3, () => page.mouse.click(toggle.x, toggle.y));
  await expect(page).toHaveURL(/scale=log/);
  await page.screenshot({ path: "target/screenshots/long-timeline.png" });
});

test(`a comparison of ${WORKLOADS} workloads`, async ({ page }) => {
  const project = await newProject();
  const suite = (change: (index: number) => number) =>
    Array.from({ length: WORKLOADS }, (_, index) => ({ name: `w${index}`, level: (index + 1) * change(index) }));
  await upload(
    project,
    { branch: "main", commit: "a" },
    suite(() => 1),
  );
  await upload(
    project,
    { branch: "side", commit: "b", parent: "a" },
    suite((index) => 1.5 ** Math.sin(index)),
  );

  const time = await stopwatch(page);
  await time("comparison: load", "load", 1, async () => {
    await page.goto(`${project}/compare?head=side`);
    await page.locator("tr.opens").first().waitFor();
  });
  await expect(page.locator(".headline")).toContainText(`of ${WORKLOADS} workloads`);
  await page.screenshot({ path: "target/screenshots/long-comparison.png" });
  const sorter = await middleOf(page, "th.ratio button");
  await time("comparison: sort", "answer", 5, () => page.mouse.click(sorter.x, sorter.y));
  await expect(page).toHaveURL(/sort=-ratio/);
  const row = await middleOf(page, "tr.opens");
  await time("comparison: hover", "frame", 30, (index) => page.mouse.move(row.x, row.y + 4 * index));
  await time("comparison: open a row", "answer", 3, async (index) => {
    // From the bottom up, since a row that opens moves those below it.
    await page.mouse.click(row.x, row.y + (2 - index) * row.height);
    await page.waitForFunction(
      (charts) => document.querySelectorAll(".details canvas").length === charts,
      2 * (index + 1),
      { polling: 100 },
    );
  });
  await time("comparison: scroll", "frame", 40, () => page.mouse.wheel(0, 100));
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(3000);
  await page.locator("input[type=search]").focus();
  const keys = ["w", "4", "9", "Backspace", "Backspace", "1", "2", "3"];
  await time("comparison: filter", "answer", keys.length, (index) => page.keyboard.press(keys[index] ?? ""));
  await expect(page.locator("tr.opens")).toHaveCount(1);
});
