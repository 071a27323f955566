/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { Logo } from "../widgets/icon.tsx";

function Sections({ root }: { readonly root: string }) {
  return (
    <>
      <a href={`${root}learn/`}>Learn</a>
      <a href={`${root}puzzles/`}>Puzzles</a>
      <a href={`${root}solve/`}>Solve</a>
      <a href={`${root}stats/`}>Statistics</a>
    </>
  );
}

export function Masthead({ root }: { readonly root: string }) {
  return (
    <nav class="masthead" aria-label="Site">
      <a class="brand" href={root}>
        <Logo />
        Openhand
      </a>
      <a class="to-games" href={`${root}#games`}>
        Games
      </a>
      <Sections root={root} />
    </nav>
  );
}

/** A table has the top of its page to itself, so the ways to the rest of the site come straight below it. */
export function SiteLinks({ root }: { readonly root: string }) {
  return (
    <nav class="site-links" aria-label="Site">
      <Sections root={root} />
    </nav>
  );
}

export function Footer({ root }: { readonly root: string }) {
  return (
    <footer class="footer">
      <p>
        <a href={root}>Openhand</a> is free, with no sign-up, adverts or tracking. Your games stay in this
        browser, and <a href={`${root}stats/`}>your statistics</a> can be exported at any time.
      </p>
      <p>
        Court pictures by Adrian Kennard (CC0). Ranks set in Barlow by Jeremy Tribby. Icons by Lucide.{" "}
        <a href={`${root}licences/`}>Licences</a>
      </p>
    </footer>
  );
}

/** A page with no table. */
export function Plain({
  root,
  title,
  children,
}: {
  root: string;
  title: string;
  children: ComponentChildren;
}) {
  return (
    <>
      <header class="banner felt">
        <Masthead root={root} />
      </header>
      <main class="wide plain">
        <h1>{title}</h1>
        {children}
      </main>
      <Footer root={root} />
    </>
  );
}

/** A page that opens on a table, with its words below. */
export function TableAbove({
  root,
  children,
}: {
  readonly root: string;
  readonly children: ComponentChildren;
}) {
  return (
    <>
      <main>
        <div id="app" class="app felt">
          <div class="screen">
            <noscript>The table needs JavaScript.</noscript>
          </div>
        </div>
        <SiteLinks root={root} />
        <article class="article">{children}</article>
      </main>
      <Footer root={root} />
    </>
  );
}
