import { type Card, isCard, KING, PACK, rankOf } from "../../cards/card.ts";
import { dealRows, type Identity, markOf, type Referee, type Row, stockRefusal } from "../game.ts";
import { type Move, movedCard, moveOf, targetOf } from "../move.ts";
import { freeCards, type Overlaps } from "../overlap.ts";
import { countCards, numberedPiles, type Position, pile, topCard, transfer, turnStock } from "../position.ts";

export interface PairingRules {
  readonly rows: readonly Row[];
  readonly overlaps: Overlaps;
  /** How many times the waste may be turned back over. */
  readonly redeals: number;
}

export interface PairingGame extends Referee {
  readonly family: "pairing";
  readonly rules: PairingRules;
}

export function addsUp(card: Card, partner: Card): boolean {
  return rankOf(card) + rankOf(partner) === KING;
}

/** The uncovered places, and the tops of the stock and the waste. */
export function pairableCards({ rules, columns }: PairingGame, position: Position): Card[] {
  const tops = [topCard(position, "s") ?? [], topCard(position, "w") ?? []].flat();
  return [...freeCards(rules.overlaps, position, columns), ...tops];
}

function refusal(game: PairingGame, position: Position, move: Move): string | undefined {
  if (move === "draw") return stockRefusal(position, game.rules.redeals);
  const card = movedCard(move);
  const target = targetOf(move);
  const free = pairableCards(game, position);
  if (!free.includes(card)) return "That card is not free";
  if (target === "f") return rankOf(card) === KING ? undefined : "Only a King goes alone";
  if (!isCard(target)) return "Cards cannot go there in this game";
  if (!free.includes(target)) return "Both cards must be free";
  return addsUp(card, target) ? undefined : "A pair must add up to 13";
}

function moves(game: PairingGame, position: Position): Move[] {
  const free = pairableCards(game, position);
  const removals = free.flatMap((card, index) => {
    if (rankOf(card) === KING) return moveOf(card, "f");
    const partners = free.slice(index + 1).filter((partner) => addsUp(card, partner));
    return partners.map((partner) => moveOf(card, partner));
  });
  return stockRefusal(position, game.rules.redeals) ? removals : [...removals, "draw"];
}

function apply(position: Position, move: Move): Position {
  if (move === "draw") return turnStock(position, 1);
  const target = targetOf(move);
  const next = transfer(position, movedCard(move), "f");
  return isCard(target) ? transfer(next, target, "f") : next;
}

/** A game in which free cards leave in pairs that add up to 13. */
export function pairingGame(identity: Identity, rules: PairingRules): PairingGame {
  const columns = numberedPiles("t", rules.rows.flat().length);
  const game: PairingGame = {
    ...identity,
    family: "pairing",
    hasPar: false,
    pack: PACK,
    rules,
    columns,
    piles: [...columns, "s", "w", "f"],
    deal(pack) {
      const { columns: dealt, rest } = dealRows(rules.rows, pack);
      const piles = { ...dealt, s: rest.toReversed(), w: [], f: [] };
      return { ...markOf(identity), piles, faceDown: {}, redeals: rules.redeals };
    },
    moves: (position) => moves(game, position),
    refusal: (position, move) => refusal(game, position, move),
    apply,
    score: (position) => countCards(position, columns),
    hiddenCount: (position, name) => (name === "s" ? Math.max(0, pile(position, "s").length - 1) : 0),
  };
  return game;
}
