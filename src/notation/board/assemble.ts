import { type Card, PACK } from "../../cards/card.ts";
import { OpenhandError } from "../../error.ts";
import { markOf } from "../../games/game.ts";
import { type PileName, type Position, pile, withPiles } from "../../games/position.ts";
import type { Game } from "../../games/registry.ts";
import { checkBlanks, isBlank, known, standInsFor } from "./blanks.ts";
import type { Draft } from "./draft.ts";
import { type Mentions, redealsOf, withLabelledPiles } from "./labelled.ts";
import { checkPossible } from "./possible.ts";
import { checkShape, listed } from "./shape.ts";
import { cardsIn, isTypedInRows, refuseOddRow, tableauOf } from "./tableau.ts";
import { cellsWarning, playedWarning, unmarkedWarning } from "./warnings.ts";
import { type Mention, readCard } from "./words.ts";

const MOST_REPEATS_SHOWN = 4;

const mentionsIn = (piles: Mentions) => Object.values(piles).flatMap((cards) => cards ?? []);

function repeats(mentions: readonly Mention[]): string[] {
  return PACK.flatMap((card) => {
    const wheres = mentions.filter((mention) => mention.card === card).map(({ where }) => where);
    if (wheres.length < 2) return [];
    const places = [...new Set(wheres)].sort(new Intl.Collator("en", { numeric: true }).compare);
    const times = wheres.length === 2 ? "twice" : `${wheres.length} times`;
    return `${card} is named ${times}, ${listed(places.slice(0, MOST_REPEATS_SHOWN))}.`;
  });
}

/** The cards named nowhere. Refuses a card named twice, and a missing one in a game that discards none. */
function unnamedCards(game: Game, piles: Mentions): Card[] {
  const mentions = mentionsIn(piles);
  const unnamed = PACK.filter((card) => !mentions.some((mention) => mention.card === card));
  const faults = repeats(mentions).slice(0, MOST_REPEATS_SHOWN);
  const isMissed = unnamed.length > 0 && !mentions.some(isBlank);
  if (isMissed && (game.family === "building" || faults.length >= unnamed.length)) {
    faults.push(`${listed(unnamed)} ${unnamed.length === 1 ? "is" : "are"} missing.`);
  }
  if (faults.length > 0) throw new OpenhandError(faults.join(" "));
  return unnamed;
}

/** Klondike's position records which cards are face down; elsewhere that follows from the rules. */
function faceDownCounts(game: Game, piles: Mentions): Position["faceDown"] {
  if (game.family !== "building" || !game.rules.dealsFaceDown) return {};
  const hidden = (cards: readonly Mention[] = []) =>
    cards.filter((mention) => mention.faceDown && !(isBlank(mention) && mention === cards.at(-1))).length;
  return Object.fromEntries(game.columns.map((name) => [name, hidden(piles[name])]));
}

function checkFaceDownMarks(game: Game, position: Position, piles: Mentions): void {
  for (const name of game.piles) {
    const cards = piles[name] ?? [];
    const stray = cards
      .slice(game.hiddenCount(position, name))
      .find((mention) => mention.faceDown && !isBlank(mention));
    if (!stray) continue;
    const isFree = stray === cards.at(-1) && game.family !== "pairing";
    const why = isFree ? "a free card is always face up" : `in ${game.name} a card there is face up`;
    throw new OpenhandError(`${stray.card} ${stray.where} is marked as face down, but ${why}.`);
  }
}

export interface Assembled {
  /** Each unknown card is a stand-in. */
  readonly position: Position;
  readonly unknown: readonly Card[];
  readonly warnings: string[];
}

/** Makes a whole position of a draft, or says what is wrong with it. */
export function assemble(game: Game, draft: Draft): Assembled {
  // A word that is not a card says more than the wrong number of lines that it may cause.
  draft.lines.flatMap(cardsIn).forEach(readCard);
  refuseOddRow(game, draft);
  const typedInRows = isTypedInRows(game, draft);
  checkShape(game, draft, typedInRows);
  const columns = tableauOf(game, draft, typedInRows);
  const tableau = Object.fromEntries(
    game.columns.map((name, index) => [name, columns[index]?.map(readCard)]),
  );
  const mentions = withLabelledPiles(game, draft, tableau);
  const unnamed = unnamedCards(game, mentions);
  const standIns = standInsFor(mentionsIn(mentions).filter(isBlank), unnamed);
  const played = standIns.size > 0 ? [] : unnamed;
  const cardOf = (mention: Mention) => standIns.get(mention) ?? known(mention).card;

  const named: Position = {
    ...markOf(game),
    piles: Object.fromEntries(game.piles.map((name) => [name, mentions[name]?.map(cardOf) ?? []])),
    faceDown: faceDownCounts(game, mentions),
    redeals: redealsOf(game, draft),
  };
  const discards: PileName = game.family === "run" ? "w" : "f";
  const position =
    played.length > 0 ? withPiles(named, { [discards]: [...played, ...pile(named, discards)] }) : named;
  checkBlanks(position, standIns);
  checkFaceDownMarks(game, position, mentions);
  checkPossible(position);
  const warnings = [
    ...playedWarning(played),
    ...cellsWarning(game, draft),
    ...unmarkedWarning(game, position),
  ];
  return { position, unknown: [...standIns.values()], warnings };
}
