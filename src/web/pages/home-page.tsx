/** @jsxImportSource preact */

import { Check } from "lucide";
import { GAME_IDS, type GameId } from "../../games/position.ts";
import { GAMES, type Game, idsOf, optionsOf } from "../../games/registry.ts";
import { capitalised } from "../base/format.ts";
import { Icon } from "../widgets/icon.tsx";
import { Footer, Masthead } from "./chrome.tsx";
import { Document, type Site } from "./document.tsx";
import { GUIDES } from "./guides/index.ts";

export const PICTURE_SIZE = { width: 720, height: 470 };

const ROOT = "./";

const FAMILIES: readonly [Game["family"], string, string][] = [
  ["building", "Building games", "Sort the pack into four suits, Ace to King."],
  ["run", "Run games", "Clear the table, one rank up or down."],
  ["pairing", "Pairing games", "Take cards away two at a time."],
];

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
  const ids = idsOf(GAMES[id]);
  return (
    <li class="tile" data-games={ids.join(" ")}>
      <a class="tile-link" href={`${id}/`}>
        <img class="felt" src={`pictures/${id}.webp`} alt="" loading="lazy" {...PICTURE_SIZE} />
        <h3>{name}</h3>
      </a>
      <div class="resume" />
      <p>{GUIDES[id].tagline}</p>
      <div class="tile-actions">
        <a class="button small" data-daily href={`${id}/`}>
          Today’s deal<span class="unseen"> of {name}</span>
          <span class="won" hidden>
            <span class="unseen">, won</span>
            <Icon shape={Check} />
          </span>
        </a>
        {optionsOf(GAMES[id])
          .flatMap(({ choices }) => choices)
          .map(
            ({ id: other, label = "" }) =>
              other && (
                <a key={other} class="button small" href={`${other}/`}>
                  {capitalised(label)}
                </a>
              ),
          )}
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
      <a class="way-in" href="puzzles/?mistakes" data-mistakes="0">
        <strong>Your mistakes</strong> <span class="about">Each becomes a puzzle of your own.</span>
        <span class="count" />
      </a>
      <a class="way-in" href="solve/">
        <strong>Solve my deal</strong> <span>Stuck in another app, or on real cards?</span>
      </a>
    </nav>
  );
}

export function HomePage({ site }: { readonly site: Site }) {
  const listed = GAME_IDS.filter((id) => GAMES[id].usualId === id);
  return (
    <Document
      site={site}
      path=""
      root={ROOT}
      title="Openhand: free solitaire that you can win"
      description="Somerset, Golf, Klondike, FreeCell and five more. Deals that can be won, hints that win, and a review that finds the losing move. No sign-up or adverts."
      picture="home"
      assets={site.assets("home")}
    >
      <header class="banner felt">
        <Masthead root={ROOT} />
        <div class="hero">
          <div>
            <h1>Solitaire that you can win</h1>
            <p>
              Nine games of planning, with a coach who knows the way. Free, with no sign-up, download or
              adverts.
            </p>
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
        <Practice />
        <div class="families" id="games">
          {FAMILIES.map(([family, title, about]) => (
            <section key={family} data-family={family}>
              <h2>{title}</h2>
              <p>{about}</p>
              <ul class="tiles">
                {listed
                  .filter((id) => GAMES[id].family === family)
                  .map((id) => (
                    <Tile key={id} id={id} />
                  ))}
              </ul>
            </section>
          ))}
        </div>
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
