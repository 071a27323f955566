/** @jsxImportSource preact */

import type { ComponentChildren } from "preact";
import type { GameId } from "../../games/position.ts";
import type { KitName } from "../table/kits/kit.ts";

export type Entry = KitName | "home" | "stats" | "learn" | "lesson" | "puzzles" | "solve";

/** Files that a page loads, by their paths from the site's root. */
export interface Assets {
  readonly script?: string;
  readonly preloads: readonly string[];
  readonly styles: readonly string[];
  /** What the script may import later. */
  readonly later?: readonly string[];
}

/** What the build knows and the pages need. */
export interface Site {
  /** The site's public address, if its owner gave one. */
  readonly url: string | undefined;
  readonly policy: string | undefined;
  /** Applies a chosen theme before the first paint. */
  readonly themeScript: string;
  /** The ranks and suits, as SVG definitions. */
  readonly glyphs: string;
  readonly courtsPath: string;
  assets(entry: Entry): Assets;
}

interface DocumentProps {
  readonly site: Site;
  /** From the site's root: `golf/`. */
  readonly path: string;
  /** The way back to the site's root. */
  readonly root: string;
  readonly title: string;
  readonly description: string;
  readonly picture: string;
  readonly assets: Assets;
  readonly game?: GameId;
  readonly hasTable?: boolean;
  readonly head?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Only for markup that the build itself made. */
export const trusted = (html: string) => ({ dangerouslySetInnerHTML: { __html: html } });

export function Document({
  site,
  path,
  root,
  title,
  description,
  picture,
  assets,
  game,
  hasTable = game !== undefined,
  head,
  children,
}: DocumentProps) {
  return (
    <html
      lang="en-GB"
      data-root={root}
      data-game={game}
      data-courts={hasTable ? site.courtsPath : undefined}
      data-later={assets.later?.join(" ")}
    >
      <head>
        <meta charset="utf-8" />
        {site.policy && <meta http-equiv="Content-Security-Policy" content={site.policy} />}
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <meta name="description" content={description} />
        <meta name="theme-color" content="#0e4631" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta property="og:image" content={`${site.url ?? root}pictures/${picture}-social.jpg`} />
        <meta name="twitter:card" content="summary_large_image" />
        {site.url && <link rel="canonical" href={site.url + path} />}
        <link rel="icon" type="image/svg+xml" href={`${root}icons/icon.svg`} />
        <link rel="apple-touch-icon" href={`${root}icons/maskable-180.png`} />
        <link rel="manifest" href={`${root}manifest.webmanifest`} />
        <script {...trusted(site.themeScript)} />
        {assets.styles.map((file) => (
          <link key={file} rel="stylesheet" href={root + file} />
        ))}
        {assets.script && <script type="module" src={root + assets.script} />}
        {assets.preloads.map((file) => (
          <link key={file} rel="modulepreload" href={root + file} />
        ))}
        {head}
      </head>
      <body>
        <svg class="unseen" aria-hidden="true">
          <defs id="glyphs" {...trusted(site.glyphs)} />
        </svg>
        {children}
      </body>
    </html>
  );
}
