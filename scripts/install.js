// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript, since nothing is installed yet.
import { execSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";

/** Knows only `^` and `>=` before a whole version, which is all that our range uses. */
function satisfies(version, range) {
  return range.split(" || ").some((part) => {
    const least = part.replace(/^\D+/, "");
    const isNewEnough = version.localeCompare(least, "en", { numeric: true }) >= 0;
    return isNewEnough && (part.startsWith(">=") || version.split(".")[0] === least.split(".")[0]);
  });
}

// On any other Node, npm leaves out the bundler's binary and the build fails obscurely.
const needed = JSON.parse(readFileSync("package.json", "utf8")).engines.node;
if (!satisfies(process.versions.node, needed)) {
  const choices = needed
    .replace(/\^(\d+)(\.\d+)\.0/g, "$1 (from $1$2)")
    .replace(/>=(\d+)\.0\.0/, "$1 and later");
  console.error(
    `Openhand needs Node ${choices.split(" || ").join(", or ")}. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}

const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  console.error("Installing dependencies…");
  // No dependency needs an install script, and our own `prepare` would build the site twice.
  execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });
}
