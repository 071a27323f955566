import { ACE, type Card, KING, PACK, rankOf } from "../../cards/card.ts";
import { aRank } from "../../cards/names.ts";
import { dealRows, type Identity, markOf, type Referee, type Row } from "../game.ts";
import { type Move, movedCard, moveOf, targetOf } from "../move.ts";
import { freeCards, isCovered, type Overlaps } from "../overlap.ts";
import {
  countCards,
  isColumn,
  numberedPiles,
  type Position,
  pile,
  topCard,
  transfer,
  turnStock,
} from "../position.ts";

export interface RunRules {
  readonly rows: readonly Row[];
  /** Whether King and Ace are neighbours. */
  readonly wraps: boolean;
  /** Whether nothing may be played on a King. */
  readonly kingsStop: boolean;
  /** A covered place lies face down. */
  readonly overlaps: Overlaps;
  readonly stockFaceUp: boolean;
  readonly hasPar: boolean;
}

export interface RunGame extends Referee {
  readonly family: "run";
  readonly rules: RunRules;
}

/** The ranks that may be played on a card of this rank. */
export function ranksPlayedOn(rules: RunRules, rank: number): number[] {
  if (rank === ACE) return rules.wraps ? [KING, 2] : [2];
  if (rank !== KING) return [rank - 1, rank + 1];
  if (rules.kingsStop) return [];
  return rules.wraps ? [KING - 1, ACE] : [KING - 1];
}

const wantedRanks = (rules: RunRules, position: Position) =>
  ranksPlayedOn(rules, rankOf(topCard(position, "w") as Card));

function refusal({ rules, columns }: RunGame, position: Position, move: Move): string | undefined {
  if (move === "draw") return topCard(position, "s") ? undefined : "The stock is used up";
  const card = movedCard(move);
  if (targetOf(move) !== "w") return "Cards go only to the tray";
  if (!freeCards(rules.overlaps, position, columns).includes(card)) return "That card is not free";
  const wanted = wantedRanks(rules, position);
  if (wanted.length === 0) return "Nothing goes on a King";
  return wanted.includes(rankOf(card)) ? undefined : `The tray takes ${wanted.map(aRank).join(" or ")}`;
}

function moves({ rules, columns }: RunGame, position: Position): Move[] {
  const wanted = wantedRanks(rules, position);
  const plays = freeCards(rules.overlaps, position, columns)
    .filter((card) => wanted.includes(rankOf(card)))
    .map((card) => moveOf(card, "w"));
  return topCard(position, "s") ? [...plays, "draw"] : plays;
}

/** A game in which free cards go to one tray, each a rank above or below the last. */
export function runGame(identity: Identity, rules: RunRules): RunGame {
  const columns = numberedPiles("t", Math.max(...rules.rows.flat()));
  const game: RunGame = {
    ...identity,
    family: "run",
    hasPar: rules.hasPar,
    pack: PACK,
    rules,
    columns,
    piles: [...columns, "s", "w"],
    deal(pack) {
      const { columns: dealt, rest } = dealRows(rules.rows, pack);
      const piles = { ...dealt, s: rest.slice(1).reverse(), w: rest.slice(0, 1) };
      return { ...markOf(identity), piles, faceDown: {}, redeals: 0 };
    },
    moves: (position) => moves(game, position),
    refusal: (position, move) => refusal(game, position, move),
    apply: (position, move) =>
      move === "draw" ? turnStock(position, 1) : transfer(position, movedCard(move), "w"),
    score: (position) => countCards(position, columns),
    hiddenCount(position, name) {
      const hidden = isColumn(name)
        ? isCovered(rules.overlaps, position, name)
        : name === "s" && !rules.stockFaceUp;
      return hidden ? pile(position, name).length : 0;
    },
  };
  return game;
}
