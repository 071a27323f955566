/** @jsxImportSource preact */

import { GAME_IDS, type GameId } from "../../games/position.ts";
import { GAMES } from "../../games/registry.ts";
import { WonMark } from "../widgets/won-mark.tsx";
import { Footer, Masthead } from "./chrome.tsx";
import { Document, type Site } from "./document.tsx";
import { GUIDES } from "./guides/index.ts";

export const PICTURE_SIZE = { width: 720, height: 470 };

const ROOT = "./";

/** Our own two lead, then those that most people know. Any other game follows in its usual order. */
const LEADING: readonly GameId[] = [
  "somerset",
  "golf",
  "klondike",
  "spider",
  "freecell",
  "pyramid",
  "tripeaks",
];
const LISTED = [...new Set([...LEADING, ...GAME_IDS.map((id) => GAMES[id].usualId)])];

/** Forms of a game that people look for by name. */
const OTHER_FORMS: { readonly [id in GameId]?: readonly (readonly [label: string, path: string])[] } = {
  klondike: [["Draw three", "klondike-3/"]],
  spider: [
    ["2 suits", "spider/?suits=2"],
    ["4 suits", "spider/?suits=4"],
  ],
};

const PROMISES = [
  [
    "Deals that can be won",
    "An exact solver has won every deal before you see it. Or ask for a true shuffle.",
  ],
  ["Hints that win", "Each hint is the next move of a real win, with a few words on why."],
  ["A review of every game", "Step back through it, and see the one move that decided it."],
];

function Tile({ id }: { readonly id: GameId }) {
  const { name } = GAMES[id];
  return (
    <li class="tile">
      <a class="tile-link" href={`${id}/`}>
        <img class="felt" src={`pictures/${id}.webp`} alt="" loading="lazy" {...PICTURE_SIZE} />
        <h3>{name}</h3>
        <p>{GUIDES[id].tagline}</p>
      </a>
      <div class="tile-actions">
        <a class="button small" data-daily={id} href={`${id}/`}>
          <span aria-hidden="true">
            Today<span class="in-full">’s deal</span>
          </span>
          <span class="unseen">Today’s deal of {name}</span>
          <WonMark />
        </a>
        {OTHER_FORMS[id]?.map(([label, path]) => (
          <a key={path} class="button small" href={path}>
            {label}
          </a>
        ))}
      </div>
    </li>
  );
}

function Practice() {
  return (
    <nav class="practice" aria-label="Practice and help">
      <a class="way-in" href="learn/">
        <strong>Lessons</strong> <span>One idea at a time, in under a minute.</span>
      </a>
      <a class="way-in" href="puzzles/?daily">
        <strong>Puzzle of the day</strong> <span>Find the move that keeps the game.</span>
      </a>
      <a class="way-in" href="solve/">
        <strong>Solve my deal</strong> <span>Stuck in another app, or on real cards?</span>
      </a>
    </nav>
  );
}

export function HomePage({ site }: { readonly site: Site }) {
  return (
    <Document
      site={site}
      path=""
      root={ROOT}
      title="Openhand: free solitaire that you can win"
      description="Somerset, Golf, Klondike, Spider, FreeCell and five more. Deals that can be won, hints that win, and a review that finds the losing move. No sign-up or adverts."
      picture="home"
      assets={site.assets("home")}
    >
      <header class="banner felt">
        <Masthead root={ROOT} />
        <div class="hero">
          <div>
            <h1>Solitaire that you can win</h1>
            <p>
              Ten games of planning, with a coach who knows the way. Free, with no sign-up, download or
              adverts.
            </p>
            <div class="yours" id="yours" />
            <div class="actions">
              <a class="button primary" href="somerset/">
                Play Somerset
              </a>
              <a class="button primary" href="golf/">
                Play Golf
              </a>
            </div>
          </div>
          <img src="pictures/home.webp" alt="" fetchpriority="high" {...PICTURE_SIZE} />
        </div>
      </header>
      <main class="wide">
        <h2 class="unseen">Games</h2>
        <ul class="tiles" id="games">
          {LISTED.map((id) => (
            <Tile key={id} id={id} />
          ))}
        </ul>
        <Practice />
        <div class="promises">
          {PROMISES.map(([title, text]) => (
            <section key={title}>
              <h2>{title}</h2>
              <p>{text}</p>
            </section>
          ))}
        </div>
      </main>
      <Footer root={ROOT} />
    </Document>
  );
}
