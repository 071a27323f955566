import { ACE, cardsOfSuit, PACK, rankOf } from "../../cards/card.ts";
import { SUIT_NAMES } from "../../cards/names.ts";
import { OpenhandError } from "../../error.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { foundationOf, type PileName } from "../../games/position.ts";
import type { Game } from "../../games/registry.ts";
import { countsPasses, dealtRedeals } from "../../games/registry.ts";
import { inWords } from "../../words.ts";
import { runsIn } from "../copies.ts";
import { known } from "./blanks.ts";
import type { Draft } from "./draft.ts";
import { wordsOf } from "./shape.ts";
import { isGap, type Mention, type Mentions, readCard, readFoundation } from "./words.ts";

function tray(game: Game, draft: Draft): Mention[] {
  const named = [...wordsOf(draft, "tray"), ...wordsOf(draft, "foundations")].map(readCard);
  if (named.length > 1) throw new OpenhandError(`Name only the tray's top card ${named[1]?.where}.`);
  const cards = [...wordsOf(draft, "waste").map(readCard), ...named];
  if (cards.length > 0) return cards;
  throw new OpenhandError(`${game.name} needs the card on the tray, on a line such as "Tray: 7H".`);
}

function places(game: Game, draft: Draft, label: "cells" | "reserve", names: readonly PileName[]): Mentions {
  const piles: Mentions = {};
  for (const [index, word] of (draft.labelled[label] ?? []).entries()) {
    if (isGap(word)) continue;
    const name = names[index];
    if (!name) {
      const noun = `${label === "cells" ? "cell" : "reserve place"}${names.length === 1 ? "" : "s"}`;
      throw new OpenhandError(
        `${game.name} has ${inWords(names.length)} ${noun}, but there are more ${word.where}.`,
      );
    }
    piles[name] = [readCard(word)];
  }
  return piles;
}

function foundations(draft: Draft): Mentions {
  const piles: Mentions = {};
  for (const word of wordsOf(draft, "foundations")) {
    const { suit, cards } = readFoundation(word);
    if (piles[`f${suit}`]) {
      throw new OpenhandError(`The foundation of ${SUIT_NAMES[suit]} is given twice ${word.where}.`);
    }
    piles[`f${suit}`] = cards.map((card) => ({ card, faceDown: false, where: word.where }));
  }
  const home = wordsOf(draft, "home").map(readCard).map(known);
  for (const mention of home.toSorted((a, b) => rankOf(a.card) - rankOf(b.card))) {
    const name = foundationOf(mention.card);
    piles[name] = [...(piles[name] ?? []), { ...mention, faceDown: false }];
  }
  return piles;
}

/** Where the Aces start at home, a board need not say so. */
function withImpliedAces(piles: Mentions): Mentions {
  const named = Object.values(piles).flatMap((mentions = []) => mentions.map(({ card }) => card));
  const implied = PACK.filter((card) => rankOf(card) === ACE && !named.includes(card)).map((card) => [
    foundationOf(card),
    [{ card, faceDown: false, where: "at home" }],
  ]);
  return { ...Object.fromEntries(implied), ...piles };
}

function buildingPiles(game: BuildingGame, draft: Draft, others: Mentions): Mentions {
  const piles = {
    ...others,
    ...places(game, draft, "cells", game.cells),
    ...places(game, draft, "reserve", game.reserve),
    ...foundations(draft),
  };
  return game.rules.acesStartHome ? withImpliedAces(piles) : piles;
}

/** A finished run is named by its King, or in Solvitaire's JSON by all its cards. */
function finishedRuns(draft: Draft): Mention[] {
  const byKing = wordsOf(draft, "foundations").flatMap((word) =>
    readFoundation(word).cards.map((card) => ({ card, faceDown: false, where: word.where })),
  );
  const named = [...byKing, ...wordsOf(draft, "home").map(readCard).map(known)];
  const cards = named.map(({ card }) => card);
  const runs = runsIn(cards).flatMap(cardsOfSuit);
  const where = named[0]?.where ?? "";
  if (runs.length === cards.length) return runs.map((card) => ({ card, faceDown: false, where }));
  throw new OpenhandError(
    `The cards ${where} do not make whole runs, and in Spider only a run from King to Ace leaves the table.`,
  );
}

/** Adds the piles of a board's labelled lines to those of its tableau. */
export function withLabelledPiles(game: Game, draft: Draft, tableau: Mentions): Mentions {
  // Nobody needs to mark a stock as face down, but some programs do.
  const stock = wordsOf(draft, "stock").map((word) => ({ ...readCard(word), faceDown: false }));
  const played = wordsOf(draft, "played").map(readCard);
  const waste =
    game.family === "run" ? [...played, ...tray(game, draft)] : wordsOf(draft, "waste").map(readCard);
  const piles = { ...tableau, s: stock.reverse(), w: waste };
  if (game.family === "spider") return { ...piles, f: finishedRuns(draft) };
  if (game.family === "pairing") return { ...piles, f: played };
  return game.family === "building" ? buildingPiles(game, draft, piles) : piles;
}

export function redealsOf(game: Game, draft: Draft): number {
  if (!countsPasses(game)) return 0;
  const most = dealtRedeals(game);
  const [word, ...extra] = draft.labelled.redeals ?? [];
  if (!word) return most;
  if (extra.length === 0 && /^\d$/.test(word.text) && Number(word.text) <= most) {
    return Number(word.text);
  }
  throw new OpenhandError(`Redeals ${word.where} must be a number from 0 to ${most}.`);
}
