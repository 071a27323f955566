import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type InlineConfig, mergeConfig, type Plugin, type Rolldown } from "vite";
import { generateSW } from "workbox-build";
import type { Assets, Entry } from "../src/web/pages/document.tsx";
import type { KitName } from "../src/web/table/kits/kit.ts";
import { renderPages } from "./pages.tsx";
import { PICTURES } from "./pictures.tsx";

const GAME_ENTRIES = {
  building: "src/web/entries/building.ts",
  clearing: "src/web/entries/clearing.ts",
  spider: "src/web/entries/spider.ts",
};

/** Each kind of game is bundled by itself: sharing code would cut its first load into more files, and so more bytes. */
export const gameBundle = (kit: KitName) => ({
  input: { [kit]: GAME_ENTRIES[kit] },
  output: { codeSplitting: { groups: [{ name: "table", tags: ["$initial" as const] }] } },
});

const OTHER_ENTRIES = {
  home: "src/web/entries/home.tsx",
  stats: "src/web/entries/stats.tsx",
  learn: "src/web/entries/learn.ts",
  lesson: "src/web/entries/lesson.tsx",
  puzzles: "src/web/entries/puzzles.tsx",
  solve: "src/web/entries/solve.tsx",
};

const ENTRIES: Readonly<Record<Entry, string>> = { ...GAME_ENTRIES, ...OTHER_ENTRIES };

const DEV_TYPES: Readonly<Record<string, string>> = { ".html": "text/html", ".svg": "image/svg+xml" };

type Chunk = Rolldown.OutputChunk;
type Bundle = readonly (Chunk | Rolldown.OutputAsset)[];

const chunksOf = (bundle: Bundle) => bundle.filter((file) => file.type === "chunk");

const stylesOf = (chunks: readonly Chunk[]) =>
  chunks.toReversed().flatMap((chunk) => [...(chunk.viteMetadata?.importedCss ?? [])]);

/** An entry's script, with the chunks and style sheets that it imports outright, and those that it may import later. */
function assetsOf(bundle: Bundle, entry: Entry): Assets {
  const chunks = chunksOf(bundle);
  const reachedBy = (importsOf: (chunk: Chunk) => readonly string[]) => {
    const reached = new Set(chunks.filter((chunk) => chunk.isEntry && chunk.name === entry));
    for (const chunk of reached) {
      for (const other of chunks) if (importsOf(chunk).includes(other.fileName)) reached.add(other);
    }
    return [...reached];
  };
  const first = reachedBy((chunk) => chunk.imports);
  const later = reachedBy((chunk) => [...chunk.imports, ...chunk.dynamicImports]).filter(
    (chunk) => !first.includes(chunk),
  );
  const [script, ...preloads] = first.map((chunk) => chunk.fileName);
  return {
    script,
    preloads,
    styles: stylesOf(first),
    later: [...later.map((chunk) => chunk.fileName), ...stylesOf(later)],
  };
}

/** All but the building games, which are the main build. */
async function bundleOthers(bundling: InlineConfig): Promise<Bundle> {
  const builds = [gameBundle("clearing"), gameBundle("spider"), { input: OTHER_ENTRIES }].map(
    (rolldownOptions) =>
      build(
        mergeConfig(bundling, {
          configFile: false,
          logLevel: "warn",
          build: { write: false, rolldownOptions },
        }),
      ),
  );
  const files = (await Promise.all(builds)).flatMap((built) => (built as Rolldown.RolldownOutput).output);
  return [...new Map(files.map((file) => [file.fileName, file])).values()];
}

/**
 * Leads from `/golf` to `/golf/` with no network, as a host would. Its text is copied into the service worker,
 * so it can use nothing else of this file.
 */
const addSlash = async ({ url, request }: { url: URL; request: Request }) => {
  const page = await caches.match(`${url.pathname}/index.html`, { ignoreSearch: true });
  return page ? Response.redirect(`${url.origin}${url.pathname}/${url.search}`) : fetch(request);
};

/** A new worker waits until every page of the old one has closed, so an update never mixes two versions. */
async function writeServiceWorker(folder: string): Promise<void> {
  await generateSW({
    globDirectory: folder,
    globPatterns: ["**/*.{html,js,css,svg,webp,png,webmanifest}", "{daily,puzzles}/*.json"],
    runtimeCaching: [{ urlPattern: ({ request }) => request.mode === "navigate", handler: addSlash }],
    swDest: join(folder, "sw.js"),
    // Workbox's default would not find /golf/?deal=5 in its cache.
    ignoreURLParametersMatching: [/.*/],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
}

/** `openhand serve` sends the `.gz` beside a file, as many static hosts do. */
function compressAll(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = join(folder, name);
    if (/\.(html|js|css|svg)$|^(daily|puzzles).*json$/.test(name))
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  }
}

/** Makes the pages and pictures: into the build, or on request in the development server. */
export function site(owner: { url: string | undefined; feedback: string }, bundling: InlineConfig): Plugin {
  return {
    name: "openhand-site",
    enforce: "post",

    async generateBundle(_options, main) {
      // The solver's worker and the styles are the same files in each.
      const others = (await bundleOthers(bundling)).filter(({ fileName }) => !(fileName in main));
      const bundle = [...Object.values(main), ...others];
      const modules = chunksOf(bundle).flatMap((chunk) => chunk.moduleIds);
      const pages = renderPages({
        ...owner,
        modules,
        hasPolicy: true,
        assets: (entry) => assetsOf(bundle, entry),
      });
      const pictures = await Promise.all(
        [...PICTURES].map(async ([path, draw]) => [path, await draw()] as const),
      );
      const bundled = others.map(
        (file) => [file.fileName, file.type === "chunk" ? file.code : file.source] as const,
      );
      for (const [fileName, source] of [...bundled, ...pages, ...pictures])
        this.emitFile({ type: "asset", fileName, source });
    },

    async writeBundle({ dir }) {
      if (!dir) return;
      await writeServiceWorker(dir);
      compressAll(dir);
    },

    configureServer(server) {
      const assets = (entry: Entry) => ({ script: ENTRIES[entry], preloads: [], styles: [] });
      const pages = renderPages({ ...owner, modules: [], hasPolicy: false, assets });
      server.middlewares.use(async (request, response, next) => {
        const path = (request.url ?? "").replace(/\?.*/, "").replace(/\/$/, "/index.html").slice(1);
        const content = pages.get(path) ?? (await PICTURES.get(path)?.());
        if (!content) return next();
        const type = DEV_TYPES[extname(path)];
        response.writeHead(200, type ? { "Content-Type": type } : {}).end(content);
      });
    },
  };
}
