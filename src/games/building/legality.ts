import { type Card, isRed, KING, rankOf, suitOf } from "../../cards/card.ts";
import { counted } from "../../cards/names.ts";
import { stockRefusal } from "../game.ts";
import { type Move, movedCard, moveOf, type Target, targetOf } from "../move.ts";
import {
  type Column,
  foundationOf,
  isCell,
  isColumn,
  isFoundation,
  type Pile,
  type PileName,
  type Position,
  pile,
  pileOf,
  topCard,
} from "../position.ts";
import type { BuildingGame, BuildingRules } from "./rules.ts";

/** Whether `card` may lie on `parent` in a column. */
export function builds(rules: BuildingRules, card: Card, parent: Card): boolean {
  if (rankOf(parent) !== rankOf(card) + 1) return false;
  if (rules.buildsOn === "opposite-colour") return isRed(suitOf(card)) !== isRed(suitOf(parent));
  return (suitOf(card) === suitOf(parent)) === (rules.buildsOn === "same-suit");
}

const HOW_TO_BUILD = {
  "opposite-colour": "in alternate colours",
  "other-suit": "in a different suit",
  "same-suit": "in the same suit",
};

export function isNextHome(position: Position, card: Card): boolean {
  return pile(position, foundationOf(card)).length === rankOf(card) - 1;
}

function isRun(rules: BuildingRules, cards: Pile): boolean {
  return cards.every((card, index) => index === 0 || builds(rules, card, cards[index - 1] as Card));
}

/** Why the card at `index` of a pile cannot be picked up at all, wherever it is meant to go. */
export function liftRefusal(game: BuildingGame, position: Position, from: PileName, index: number) {
  const cards = pile(position, from);
  if (index < game.hiddenCount(position, from)) return "That card is face down";
  if (isFoundation(from) && !game.rules.takeBack) return "Cards stay on the foundations";
  if (index === cards.length - 1) return undefined;
  if (!isColumn(from)) return "Only the top card can move";
  if (game.rules.runs === "never") return "Only one card moves at a time";
  return isRun(game.rules, cards.slice(index)) ? undefined : "Only cards in sequence move together";
}

function longestRun(game: BuildingGame, position: Position, to: Column): number {
  if (game.rules.runs === "always") return KING;
  const isSpare = (name: PileName) => name !== to && pile(position, name).length === 0;
  return (game.cells.filter(isSpare).length + 1) * 2 ** game.columns.filter(isSpare).length;
}

function columnRefusal(game: BuildingGame, position: Position, card: Card, count: number, to: Column) {
  const { rules } = game;
  const parent = topCard(position, to);
  if (parent === undefined) {
    if (rules.emptyColumnTakes === "king" && rankOf(card) !== KING)
      return "Only a King fills an empty column";
  } else if (!builds(rules, card, parent)) {
    return `Build down by one, ${HOW_TO_BUILD[rules.buildsOn]}`;
  }
  if (count === 1) return undefined;
  const limit = longestRun(game, position, to);
  return count > limit ? `There is room to move only ${counted(limit, "card")}` : undefined;
}

/** Why `card`, lifted from a pile as the first of `count` cards, cannot be put on the target. */
function dropRefusal(
  game: BuildingGame,
  position: Position,
  from: PileName,
  card: Card,
  count: number,
  to: Target,
) {
  if (to === from || (to === "f" && isFoundation(from))) return "The card is there already";
  if (to === "f") {
    if (count > 1) return "Cards go home one at a time";
    return isNextHome(position, card) ? undefined : "Foundations build up in suit from the Ace";
  }
  if (isColumn(to) && to in position.piles) return columnRefusal(game, position, card, count, to);
  if (isCell(to) && to in position.piles) {
    return count > 1 || pile(position, to).length > 0 ? "A cell holds one card" : undefined;
  }
  return "Cards cannot go there in this game";
}

function drawRefusal(game: BuildingGame, position: Position): string | undefined {
  if (game.rules.draw === 0) return "This game has no stock";
  return stockRefusal(position, game.rules.redeals);
}

export function refusal(game: BuildingGame, position: Position, move: Move): string | undefined {
  if (move === "draw") return drawRefusal(game, position);
  const card = movedCard(move);
  const from = pileOf(position, card);
  const cards = pile(position, from);
  const index = cards.indexOf(card);
  return (
    liftRefusal(game, position, from, index) ??
    dropRefusal(game, position, from, card, cards.length - index, targetOf(move))
  );
}

export function moves(game: BuildingGame, position: Position): Move[] {
  const targets: Target[] = ["f", ...game.columns, ...game.cells];
  const found: Move[] = [];
  for (const from of game.piles) {
    const cards = pile(position, from);
    for (let index = cards.length - 1; index >= 0 && !liftRefusal(game, position, from, index); index--) {
      const card = cards[index] as Card;
      for (const to of targets) {
        if (!dropRefusal(game, position, from, card, cards.length - index, to)) found.push(moveOf(card, to));
      }
    }
  }
  return drawRefusal(game, position) ? found : [...found, "draw"];
}
