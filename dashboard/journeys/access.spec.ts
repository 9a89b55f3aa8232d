import { expect } from "@playwright/test";
import { randomUUID } from "node:crypto";
import { call, inspect, newProject, signIn, test, TOKEN } from "./harness";
import { AWKWARD } from "./history";

test("sign in with a token, make a project and a reader's token, and sign out", async ({ page, refusals }) => {
  await page.goto("/projects");
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
  refusals.push(401);
  await page.getByLabel("Token").fill("wrong");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("alert")).toContainText("unknown or revoked");
  await inspect(page, "sign-in");
  await page.getByLabel("Token").fill(TOKEN);
  await page.getByRole("button", { name: "Sign in" }).click();

  const name = `journey-${randomUUID().slice(0, 8)}`;
  await page.getByLabel("Name").fill(name);
  await page.getByRole("button", { name: "Create project" }).click();
  await expect(page.getByRole("heading", { name: "Next steps" })).toBeVisible();
  await inspect(page, "overview-empty");

  await page.getByRole("navigation").getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Main branch").fill("trunk");
  await page.getByRole("button", { name: "Save the project" }).click();
  await expect.poll(() => call("GET", `/projects/${name}`)).toMatchObject({ mainBranch: "trunk" });
  await page.getByLabel("Token's name").fill(AWKWARD);
  await page.getByRole("button", { name: "Create the token" }).click();
  const secret = await page.locator(".command pre").innerText();
  await inspect(page, "settings");

  await page.getByRole("button", { name: "Sign out" }).click();
  await page.getByLabel("Token", { exact: true }).fill(secret);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.locator(".who")).toHaveText(AWKWARD);
  await page.getByRole("navigation").getByRole("link", { name: "Settings" }).click();
  await expect(page.getByText("Settings need an admin's token")).toBeVisible();
});

test("a revoked token leads back to signing in", async ({ page, refusals }) => {
  refusals.push(401);
  const project = await newProject();
  const { secret, token } = await call<{ secret: string; token: { id: number } }>("POST", "/tokens", {
    name: project,
    role: "read",
  });
  await signIn(page, secret);
  await page.goto(`${project}/runners`);
  await expect(page.getByRole("table", { name: "Runners" })).toContainText("local-1");
  await inspect(page, "runners");
  await call("DELETE", `/tokens/${token.id}`);
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
});
