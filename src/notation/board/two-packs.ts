import type { Game } from "../../games/registry.ts";
// Spider's cards repeat, so a board is checked by counting them, and what it leaves out must be whole runs.

import { type Card, cardsOfSuit, KING, SUITS, type Suit } from "../../cards/card.ts";
import { counted, SUIT_NAMES } from "../../cards/names.ts";
import { OpenhandError } from "../../error.ts";
import { variantsOf } from "../../games/registry.ts";
import type { SpiderGame } from "../../games/spider/family.ts";
import { inWords, list } from "../../words.ts";
import { copiesIn, runsIn, suitsIn, without } from "../copies.ts";
import { isBlank, known } from "./blanks.ts";
import { checkSpiderStock } from "./possible.ts";
import { areMissing, MOST_FAULTS_SHOWN, namedTooOften, type Unnamed } from "./unnamed.ts";
import { type Mention, type Mentions, mentionsIn } from "./words.ts";

/** One more than the eight copies of a card in one suit, since any of them may be the wrong one. */
const MOST_PLACES = 9;
const MOST_REPEATS = 2;

/** For the page and for the command: "2 suits (spider:suits=2)". */
const nameOf = ({ houseRules, variant }: Game) => `${houseRules || "1 suit"} (${variant})`;

function checkPack(game: SpiderGame, mentions: readonly Mention[]): void {
  const named = mentions.filter((mention) => !isBlank(mention)).map(known);
  const cards = named.map(({ card }) => card);
  const fitting = variantsOf(game.id).find(({ pack }) => without(cards, pack).length === 0);
  const stray = named.find(({ card }) => !game.pack.includes(card));
  if (stray) {
    const suits = list(suitsIn(game.pack).map((suit) => SUIT_NAMES[suit]));
    const other =
      fitting ?? variantsOf(game.id).find(({ pack }) => cards.every((card) => pack.includes(card)));
    throw new OpenhandError(
      `${stray.card} ${stray.where} is not in the pack: ${game.name} has only ${suits}. For this board, choose ${nameOf(other as Game)}.`,
    );
  }
  const faults = [...new Set(without(cards, game.pack))]
    .slice(0, MOST_REPEATS)
    .map(
      (card) =>
        `${namedTooOften(card, mentions, MOST_PLACES)}, but ${game.name} has ${inWords(copiesIn(game.pack, card))}.`,
    );
  if (faults.length === 0) return;
  throw new OpenhandError(faults.join(" ") + (fitting ? ` For this board, choose ${nameOf(fitting)}.` : ""));
}

/** Most ranks of a suit agree on how many of its runs are gone, and the others are the mistakes. */
function likelyRuns(unnamed: readonly Card[]): Suit[] {
  return SUITS.flatMap((suit) => {
    const counts = cardsOfSuit(suit).map((card) => copiesIn(unnamed, card));
    return Array<Suit>(counts.sort()[(KING - 1) / 2] as number).fill(suit);
  });
}

function missingCards(unnamed: readonly Card[], piles: Mentions): string {
  const runs = likelyRuns(unnamed);
  const gone = runs.flatMap(cardsOfSuit);
  const [missing, surplus] = [without(unnamed, gone), without(gone, unnamed)];
  if (missing.length + surplus.length > MOST_FAULTS_SHOWN) {
    const advice = piles.s?.length ? "" : ' A stock goes on a line "Talon:".';
    return `${counted(unnamed.length, "card")} are missing, and they do not make whole runs from King to Ace.${advice}`;
  }
  const faults = [...new Set(surplus)]
    .slice(0, MOST_REPEATS)
    .map(
      (card) =>
        `${namedTooOften(card, mentionsIn(piles), MOST_PLACES)}, which is too often with ${counted(runs.length, "run")} finished.`,
    );
  if (missing.length > 0) faults.push(areMissing(missing));
  return faults.join(" ");
}

/** Unknown cards hide which suits have gone, unless only one answer fits. */
function runsBesideBlanks(unnamed: readonly Card[], blanks: number): Suit[] {
  const count = (unnamed.length - blanks) / KING;
  const possible = runsIn(unnamed);
  if (!Number.isInteger(count) || count < 0 || count > possible.length) {
    throw new OpenhandError(
      `The board leaves ${counted(blanks, "card")} unknown, but names all except ${unnamed.length}. Only whole runs from King to Ace may be left out.`,
    );
  }
  if (count === 0 || count === possible.length || new Set(possible).size === 1)
    return possible.slice(0, count);
  throw new OpenhandError(
    `The unknown cards hide the suit of ${counted(count, "finished run")}. Name the King of each, on a line such as "Foundations: KS".`,
  );
}

/** Whole runs that are named nowhere count as finished. */
export function unnamedInSpider(game: SpiderGame, piles: Mentions): Unnamed {
  const mentions = mentionsIn(piles);
  checkPack(game, mentions);
  // A short stock has a line to point to, which the card that it lacks has not.
  checkSpiderStock(game, piles.s?.length ?? 0, piles.s?.at(-1)?.where);
  const unnamed = without(
    game.pack,
    mentions.map(({ card }) => card),
  );
  const blanks = mentions.filter(isBlank).length;
  const played = (blanks > 0 ? runsBesideBlanks(unnamed, blanks) : runsIn(unnamed)).flatMap(cardsOfSuit);
  const spare = without(unnamed, played);
  if (spare.length > blanks) throw new OpenhandError(missingCards(unnamed, piles));
  return { played, spare };
}
