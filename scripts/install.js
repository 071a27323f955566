// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript, since nothing is installed yet.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  console.error("Installing dependencies…");
  // No dependency needs an install script, and our own `prepare` would build the site twice.
  execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });
}
