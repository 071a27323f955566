/** @jsxImportSource preact */
import { Plain } from "./chrome.tsx";
import { Document, type Site, trusted } from "./document.tsx";

interface PageProps {
  readonly site: Site;
}

export function StatsPage({ site }: PageProps) {
  return (
    <Document
      site={site}
      path="stats/"
      root="../"
      title="Your statistics · Openhand"
      description="Your solitaire wins, streaks, daily deals and history, kept in this browser. Export them or import them here."
      picture="stats"
      assets={site.assets("stats")}
    >
      <Plain root="../" title="Your statistics">
        <div id="app" class="stats">
          <noscript>Statistics need JavaScript.</noscript>
        </div>
      </Plain>
    </Document>
  );
}

/** The licence of something that the site is made of. */
export interface Licence {
  readonly names: readonly string[];
  readonly text: string;
}

export function LicencesPage({ site, licences }: PageProps & { readonly licences: readonly Licence[] }) {
  return (
    <Document
      site={site}
      path="licences/"
      root="../"
      title="Licences · Openhand"
      description="The licences of Openhand, and of the software and lettering in it."
      picture="home"
      assets={{ styles: site.assets("home").styles, preloads: [] }}
    >
      <Plain root="../" title="Licences">
        {licences.map(({ names, text }) => (
          <section key={text} class="licence">
            <h2>{names.join(", ")}</h2>
            <pre>{text}</pre>
          </section>
        ))}
      </Plain>
    </Document>
  );
}

/** A host serves this at any depth, so its links cannot be relative. */
export function NotFoundPage({ site }: PageProps) {
  const root = site.url ? new URL(site.url).pathname : "/";
  return (
    <Document
      site={site}
      path="404.html"
      root={root}
      title="Page not found · Openhand"
      description="There is no page at this address."
      picture="home"
      assets={{ styles: site.assets("home").styles, preloads: [] }}
    >
      <Plain root={root} title="There is no page here">
        <p class="lead">The address may have been mistyped. Any game that you had under way is safe.</p>
        <div class="actions">
          <a class="button primary" href={`${root}somerset/`}>
            Play Somerset
          </a>
          <a class="button" href={root}>
            All games
          </a>
        </div>
      </Plain>
    </Document>
  );
}

/** Unlike a refresh header, a script keeps the deal and the record that the address names. */
export const USK_SCRIPT = 'location.replace("../somerset/"+location.search+location.hash)';

export function UskPage({ site }: PageProps) {
  return (
    <Document
      site={site}
      path="somerset/"
      root="../"
      title="Usk solitaire · Openhand"
      description="Usk is another name for Somerset solitaire."
      picture="somerset"
      assets={{ styles: site.assets("home").styles, preloads: [] }}
      head={<script {...trusted(USK_SCRIPT)} />}
    >
      <Plain root="../" title="Usk">
        <p class="lead">
          Usk is another name for <a href="../somerset/">Somerset</a>.
        </p>
      </Plain>
    </Document>
  );
}
