/** @jsxImportSource preact */

import { type Catalogue, packCatalogue } from "../../coach/catalogue.ts";
import { houseOptions } from "../../games/choosing.ts";
import { GAME_IDS, type GameId, type Variant } from "../../games/position.ts";
import { GAMES, isClearing } from "../../games/registry.ts";
import { hasHiddenCards } from "../../games/view.ts";
import { kitName } from "../table/kits/kit.ts";
import { Logo } from "../widgets/icon.tsx";
import { describeRule } from "../widgets/rule-words.ts";
import { Footer, SiteLinks } from "./chrome.tsx";
import { Document, type Site, trusted } from "./document.tsx";
import { describeShare, type Figures } from "./figures.ts";
import { GolfChart } from "./golf-chart.tsx";
import { GUIDES } from "./guides/index.ts";

interface GamePageProps {
  readonly site: Site;
  readonly id: GameId;
  readonly catalogues: readonly (readonly [Variant, Catalogue])[];
  readonly figures: Figures;
}

const ROOT = "../";

function GameLinks({
  related,
  others,
}: {
  readonly related: readonly GameId[];
  readonly others: readonly GameId[];
}) {
  return (
    <>
      <h2>Related games</h2>
      <ul class="game-links">
        {related.map((id) => (
          <li key={id}>
            <a href={`${ROOT}${id}/`}>
              <strong>{GAMES[id].name}</strong> <span>{GUIDES[id].tagline}</span>
            </a>
          </li>
        ))}
      </ul>
      <p>
        Or play{" "}
        {others.map((id, index) => [
          index === 0 ? "" : index < others.length - 1 ? ", " : " or ",
          <a key={id} href={`${ROOT}${id}/`}>
            {GAMES[id].name}
          </a>,
        ])}
        .
      </p>
    </>
  );
}

/** The games that clear a layout are one kin, and those that build in columns the other. */
const areRelated = (a: GameId, b: GameId) => isClearing(GAMES[a]) === isClearing(GAMES[b]);

function Guide({ id, figures }: Pick<GamePageProps, "id" | "figures">) {
  const guide = GUIDES[id];
  const others = GAME_IDS.filter((other) => other !== id);
  return (
    <article class="article" id="guide">
      <h1>{GAMES[id].name} solitaire</h1>
      <p class="lead">{guide.introduction}</p>
      <h2 id="how-to-play" tabIndex={-1}>
        How to play
      </h2>
      <ul>
        {guide.howToPlay.map((rule) =>
          typeof rule === "string" ? (
            <li key={rule}>{rule}</li>
          ) : (
            <li key={rule.option} data-option={rule.option}>
              {describeRule(GAMES[id], rule.option)}
            </li>
          ),
        )}
      </ul>
      {houseOptions(GAMES[id]).length > 0 && (
        <p>
          {id === "spider" ? "Ready for more suits?" : "Learnt it another way?"}{" "}
          <button type="button" class="button small" id="house-rules" disabled>
            Choose house rules
          </button>{" "}
          {id !== "spider" && "The rest of this page is about the standard game."}
        </p>
      )}
      <p>
        Drag a card, tap it, or use the keyboard: <kbd>?</kbd> lists the keys. Hint names a goal, then shows
        the move, then plays it. After a game, Review finds the move that decided it, and says why.
      </p>
      <h2>Layout</h2>
      {guide.layout.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <h2>Strategy</h2>
      {guide.strategy.map(({ title, text }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <h2>How many deals can be won?</h2>
      <p>
        {describeShare(figures.shares[id])} Graded and daily deals are all proved winnable.
        {hasHiddenCards(id, false) &&
          " Graded deals are fair too: the coach wins each one without Undo, and without seeing a card that you cannot."}
      </p>
      {GAMES[id].hasPar && <GolfChart {...figures.golf} />}
      <GameLinks
        related={others.filter((other) => areRelated(id, other))}
        others={others.filter((other) => !areRelated(id, other))}
      />
    </article>
  );
}

export function GamePage({ site, id, catalogues, figures }: GamePageProps) {
  return (
    <Document
      site={site}
      path={`${id}/`}
      root={ROOT}
      game={id}
      title={`${GAMES[id].name} solitaire, free and winnable · Openhand`}
      description={GUIDES[id].description}
      picture={id}
      assets={site.assets(kitName(GAMES[id]))}
    >
      <main>
        <div id="app" class="app felt">
          <div class="screen playing">
            <div class="header">
              <a class="home-link" href={ROOT} aria-label="Openhand: all games">
                <Logo />
              </a>
              <span class="game-name">{GAMES[id].title}</span>
            </div>
            <noscript>The table needs JavaScript. The rules are below.</noscript>
          </div>
        </div>
        <SiteLinks root={ROOT} />
        <Guide id={id} figures={figures} />
      </main>
      <Footer root={ROOT} />
      {catalogues.map(([game, catalogue]) => (
        <script key={game} type="text/plain" data-catalogue={game} {...trusted(packCatalogue(catalogue))} />
      ))}
    </Document>
  );
}
