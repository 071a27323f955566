import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Licence } from "../src/web/pages/plain-pages.tsx";

/** In the site without passing through the bundler: the service worker's code, and the ranks' lettering. */
const UNBUNDLED = [
  "workbox-core",
  "workbox-precaching",
  "workbox-routing",
  "workbox-strategies",
  "@fontsource/barlow-semi-condensed",
].map((name) => join("node_modules", name));

const packageFolderOf = (module: string) => /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)/.exec(module)?.[1] ?? [];

function licenceIn(folder: string): [name: string, text: string] {
  const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is shipped in the site, but has no licence file.`);
  return [name, readFileSync(join(folder, file), "utf8").trim()];
}

/** Our own licence, then that of every package that one of these modules comes from. Equal texts stand once. */
export function licencesOf(modules: readonly string[]): Licence[] {
  const folders = new Set([...modules.flatMap(packageFolderOf), ...UNBUNDLED]);
  const theirs = [...folders].map(licenceIn).sort(([a], [b]) => a.localeCompare(b));
  const namesByText = new Map<string, string[]>();
  for (const [name, text] of [licenceIn("."), ...theirs])
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  return [...namesByText].map(([text, names]) => ({ names, text }));
}
