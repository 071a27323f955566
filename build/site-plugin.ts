import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";
import { generateSW } from "workbox-build";
import type { Assets, Entry } from "../src/web/pages/document.tsx";
import { renderPages } from "./pages.tsx";
import { PICTURES } from "./pictures.tsx";

export const ENTRIES: Readonly<Record<Entry, string>> = {
  game: "src/web/entries/game.tsx",
  home: "src/web/entries/home.ts",
  stats: "src/web/entries/stats.tsx",
};

const DEV_TYPES: Readonly<Record<string, string>> = { ".html": "text/html", ".svg": "image/svg+xml" };

/** An entry's script, with every chunk and style sheet that it imports outright. */
function assetsOf(bundle: Rolldown.OutputBundle, entry: Entry): Assets {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const reached = new Set(chunks.filter((chunk) => chunk.isEntry && chunk.name === entry));
  for (const chunk of reached) {
    for (const other of chunks) if (chunk.imports.includes(other.fileName)) reached.add(other);
  }
  const [script, ...preloads] = [...reached].map((chunk) => chunk.fileName);
  const styles = [...reached].reverse().flatMap((chunk) => [...(chunk.viteMetadata?.importedCss ?? [])]);
  return { script, preloads, styles };
}

/** A new worker waits until every page of the old one has closed, so an update never mixes two versions. */
async function writeServiceWorker(folder: string): Promise<void> {
  await generateSW({
    globDirectory: folder,
    globPatterns: ["**/*.{html,js,css,svg,webp,png,webmanifest}"],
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
    if (/\.(html|js|css|svg)$/.test(name))
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  }
}

/** Makes the pages and pictures: into the build, or on request in the development server. */
export function site(url: string | undefined): Plugin {
  return {
    name: "openhand-site",
    enforce: "post",

    async generateBundle(_options, bundle) {
      const pages = renderPages({ url, hasPolicy: true, assets: (entry) => assetsOf(bundle, entry) });
      const pictures = await Promise.all(
        [...PICTURES].map(async ([path, draw]) => [path, await draw()] as const),
      );
      for (const [fileName, source] of [...pages, ...pictures])
        this.emitFile({ type: "asset", fileName, source });
    },

    async writeBundle({ dir }) {
      if (!dir) return;
      await writeServiceWorker(dir);
      compressAll(dir);
    },

    configureServer(server) {
      const assets = (entry: Entry) => ({ script: ENTRIES[entry], preloads: [], styles: [] });
      const pages = renderPages({ url, hasPolicy: false, assets });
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
