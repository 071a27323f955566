import { PACK, type Piece } from "../../cards/card.ts";
import { OpenhandError } from "../../error.ts";
import { markOf } from "../../games/game.ts";
import { type PileName, type Position, pile, withPiles } from "../../games/position.ts";
import type { Game } from "../../games/registry.ts";
import { numbered } from "../../games/spider/pieces.ts";
import { copiesIn, without } from "../copies.ts";
import { marksFaceDown } from "../screen-rows.ts";
import { blanksIn, checkBlanks, isBlank, known, standInsFor } from "./blanks.ts";
import type { Draft } from "./draft.ts";
import { redealsOf, withLabelledPiles } from "./labelled.ts";
import { checkPossible } from "./possible.ts";
import { checkShape } from "./shape.ts";
import { cardsIn, isTypedInRows, refuseOddRow, tableauOf } from "./tableau.ts";
import { unnamedInSpider } from "./two-packs.ts";
import { areMissing, MOST_FAULTS_SHOWN, namedTooOften, type Unnamed } from "./unnamed.ts";
import { cellsWarning, playedWarning, unmarkedWarning } from "./warnings.ts";
import { type Mention, type Mentions, mentionsIn, readCard } from "./words.ts";

/** The cards named nowhere. Refuses a card named twice, and a missing one in a game that discards none. */
function unnamedInOnePack(game: Game, piles: Mentions): Unnamed {
  const mentions = mentionsIn(piles);
  const named = mentions.map(({ card }) => card);
  const unnamed = without(PACK, named);
  const faults = PACK.filter((card) => copiesIn(named, card) > 1)
    .slice(0, MOST_FAULTS_SHOWN)
    .map((card) => `${namedTooOften(card, mentions, MOST_FAULTS_SHOWN)}.`);
  const hasBlanks = mentions.some(isBlank);
  if (unnamed.length > 0 && !hasBlanks && (game.family === "building" || faults.length >= unnamed.length))
    faults.push(areMissing(unnamed));
  if (faults.length > 0) throw new OpenhandError(faults.join(" "));
  return hasBlanks ? { played: [], spare: unnamed } : { played: unnamed, spare: [] };
}

function faceDownCounts(game: Game, piles: Mentions): Position["faceDown"] {
  if (!marksFaceDown(game)) return {};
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
  readonly unknown: readonly Piece[];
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
  const { played, spare } =
    game.family === "spider" ? unnamedInSpider(game, mentions) : unnamedInOnePack(game, mentions);
  const standIns = standInsFor(mentionsIn(mentions).filter(isBlank), spare);
  const cardOf = (mention: Mention) => standIns.get(mention) ?? known(mention).card;

  const named: Position = {
    ...markOf(game),
    piles: Object.fromEntries(game.piles.map((name) => [name, mentions[name]?.map(cardOf) ?? []])),
    faceDown: faceDownCounts(game, mentions),
    redeals: redealsOf(game, draft),
  };
  const discards: PileName = game.family === "run" ? "w" : "f";
  const whole =
    played.length > 0 ? withPiles(named, { [discards]: [...played, ...pile(named, discards)] }) : named;
  const position = game.family === "spider" ? numbered(whole) : whole;
  const blanks = blanksIn(position, mentions);
  checkBlanks(position, blanks);
  checkFaceDownMarks(game, position, mentions);
  checkPossible(position, (name, depth) => mentions[name]?.at(depth)?.where);
  const warnings = [
    ...playedWarning(game, played),
    ...cellsWarning(game, draft),
    ...unmarkedWarning(game, position),
  ];
  return { position, unknown: [...blanks.values()], warnings };
}
