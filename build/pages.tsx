/** @jsxImportSource preact */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { catalogueIdOf } from "../src/coach/catalogue.ts";
import { LESSONS } from "../src/coach/practice/lessons/all.ts";
import { PUZZLE_GAMES } from "../src/coach/practice/puzzle.ts";
import { GAME_IDS, type GameId } from "../src/games/position.ts";
import { variantsOf } from "../src/games/registry.ts";
import { lessonPath } from "../src/web/base/address.ts";
import type { Site } from "../src/web/pages/document.tsx";
import { GamePage } from "../src/web/pages/game-page.tsx";
import { HomePage } from "../src/web/pages/home-page.tsx";
import { LicencesPage, NotFoundPage, StatsPage, USK_SCRIPT, UskPage } from "../src/web/pages/plain-pages.tsx";
import { LearnPage, LessonPage, PuzzlesPage } from "../src/web/pages/practice-pages.tsx";
import { SolvePage } from "../src/web/pages/solve-page.tsx";
import { SETTINGS_KEY } from "../src/web/storage/preferences.ts";
import { COURTS } from "./courts.ts";
import { GLYPHS } from "./glyphs.ts";
import { licencesOf } from "./licences.ts";

/** Settings are stored from the first deal on, so they also tell the home page that it may have games to show. */
const THEME_SCRIPT = `try{const{theme,felt}=JSON.parse(localStorage["${SETTINGS_KEY}"]);Object.assign(document.documentElement.dataset,{theme,felt,visitor:"maybe"})}catch{}`;

const sha256 = (text: string) => createHash("sha256").update(text);

const POLICY = [
  "default-src 'none'",
  `script-src 'self' ${[THEME_SCRIPT, USK_SCRIPT].map((script) => `'sha256-${sha256(script).digest("base64")}'`).join(" ")}`,
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const MANIFEST = {
  name: "Openhand solitaire",
  short_name: "Openhand",
  description: "Free solitaire that you can win.",
  start_url: "./",
  display: "standalone",
  theme_color: "#0e4631",
  background_color: "#16653f",
  icons: [
    { src: "icons/icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icons/icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "icons/maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

const readData = (name: string) => JSON.parse(readFileSync(`data/${name}.json`, "utf8"));

const cataloguesOf = (id: GameId) =>
  variantsOf(id).flatMap((game) => {
    const name = catalogueIdOf(game);
    return name ? [[game.variant, readData(`catalogue/${name}`)] as const] : [];
  });

interface PageOptions extends Pick<Site, "url" | "assets"> {
  /** The development server injects styles and scripts that the policy would refuse. */
  readonly hasPolicy: boolean;
  readonly feedback: string;
  /** The paths of every module in the bundle. */
  readonly modules: readonly string[];
}

/** Every text file of the site that is not bundled, by its path. */
export function renderPages({ url, assets, hasPolicy, feedback, modules }: PageOptions): Map<string, string> {
  const courtsPath = `assets/courts-${sha256(COURTS).digest("hex").slice(0, 8)}.svg`;
  const site: Site = {
    url,
    assets,
    courtsPath,
    policy: hasPolicy ? POLICY : undefined,
    themeScript: THEME_SCRIPT,
    glyphs: GLYPHS,
  };
  const figures = readData("figures");
  const html = (page: VNode) => `<!doctype html>${renderToString(page)}`;
  return new Map([
    ["index.html", html(<HomePage site={site} />)],
    ["404.html", html(<NotFoundPage site={site} />)],
    ["stats/index.html", html(<StatsPage site={site} />)],
    ["learn/index.html", html(<LearnPage site={site} />)],
    ...LESSONS.map((lesson): [string, string] => [
      `${lessonPath(lesson.id)}index.html`,
      html(<LessonPage site={site} lesson={lesson} />),
    ]),
    ["puzzles/index.html", html(<PuzzlesPage site={site} />)],
    ...PUZZLE_GAMES.map((id): [string, string] => [
      `puzzles/${id}.json`,
      JSON.stringify(readData(`puzzles/${id}`)),
    ]),
    ["solve/index.html", html(<SolvePage site={site} />)],
    ["usk/index.html", html(<UskPage site={site} />)],
    ["licences/index.html", html(<LicencesPage site={site} licences={licencesOf(modules)} />)],
    ["feedback.json", JSON.stringify({ address: feedback })],
    ...GAME_IDS.map((id): [string, string] => [`daily/${id}.json`, JSON.stringify(readData(`daily/${id}`))]),
    ...GAME_IDS.map((id): [string, string] => [
      `${id}/index.html`,
      html(<GamePage site={site} id={id} catalogues={cataloguesOf(id)} figures={figures} />),
    ]),
    [courtsPath, `<svg xmlns="http://www.w3.org/2000/svg">${COURTS}</svg>`],
    ["manifest.webmanifest", JSON.stringify(MANIFEST)],
    ["robots.txt", "User-agent: *\nAllow: /\n"],
  ]);
}
