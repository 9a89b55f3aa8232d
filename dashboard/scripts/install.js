// Runs `npm ci`, unless node_modules already comes from this lock file.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const stamp = "node_modules/.installed-lock";
const lock = readFileSync("package-lock.json", "utf8");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  execFileSync("npm", ["ci", "--include=dev", "--ignore-scripts", "--loglevel=error"], { stdio: "inherit" });
  writeFileSync(stamp, lock);
}
