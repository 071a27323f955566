import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./site.ts";

/** The gzipped size of a game's page and the files that it names. Every other request is held back meanwhile. */
export async function firstLoadBytes(player, game) {
  const html = readFileSync(join(SITE, game, "index.html"), "utf8");
  const named = [...html.matchAll(/(?:src|href)="\.\.\/(assets\/[^"]+\.(?:js|css))"/g)].map(
    ([, path]) => path,
  );
  await player.page.route("**/assets/*", (route) =>
    named.some((path) => route.request().url().endsWith(path)) ? route.continue() : undefined,
  );
  await player.open(`${game}/`);
  const files = [html, ...named.map((path) => readFileSync(join(SITE, path)))];
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0);
}
