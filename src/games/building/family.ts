import { ACE, type Card, PACK, rankOf } from "../../cards/card.ts";
import { dealRows, type Identity, markOf } from "../game.ts";
import { type Move, movedCard, targetOf } from "../move.ts";
import {
  countCards,
  FOUNDATIONS,
  foundationOf,
  numberedPiles,
  type Pile,
  type PileName,
  type Position,
  pile,
  pileOf,
  transfer,
  turnStock,
} from "../position.ts";
import { moves, refusal } from "./legality.ts";
import type { BuildingGame, BuildingRules } from "./rules.ts";

/** The plainest building game, from which each of the others names its differences. */
const USUAL_RULES: Omit<BuildingRules, "rows"> = {
  buildsOn: "opposite-colour",
  runs: "never",
  emptyColumnTakes: "any",
  takeBack: true,
  cells: 0,
  draw: 0,
  redeals: Infinity,
  acesStartHome: false,
  dealsFaceDown: false,
};

function deal(game: BuildingGame, pack: readonly Card[]): Position {
  const { rules } = game;
  const home = rules.acesStartHome ? pack.filter((card) => rankOf(card) === ACE) : [];
  const { columns, rest } = dealRows(
    rules.rows,
    pack.filter((card) => !home.includes(card)),
  );
  const piles: Partial<Record<PileName, Pile>> = Object.fromEntries(game.piles.map((name) => [name, []]));
  Object.assign(piles, columns);
  for (const ace of home) piles[foundationOf(ace)] = [ace];
  for (const [index, place] of game.reserve.entries()) piles[place] = rest.slice(index, index + 1);
  if (rules.draw > 0) piles.s = rest.toReversed();
  const hidden = rules.dealsFaceDown ? Object.entries(columns) : [];
  const faceDown = Object.fromEntries(hidden.map(([name, cards]) => [name, cards.length - 1]));
  return { ...markOf(game), piles, faceDown, redeals: rules.redeals < Infinity ? rules.redeals : 0 };
}

function apply(rules: BuildingRules, position: Position, move: Move): Position {
  if (move === "draw") return turnStock(position, rules.draw);
  const card = movedCard(move);
  const target = targetOf(move);
  const from = pileOf(position, card);
  const next = transfer(position, card, target === "f" ? foundationOf(card) : (target as PileName));
  const left = pile(next, from).length;
  const uncovered = left > 0 && next.faceDown[from] === left;
  return uncovered ? { ...next, faceDown: { ...next.faceDown, [from]: left - 1 } } : next;
}

/** A game in which columns build down and four foundations build up. */
export function buildingGame(
  identity: Identity,
  differences: Pick<BuildingRules, "rows"> & Partial<BuildingRules>,
): BuildingGame {
  const rules = { ...USUAL_RULES, ...differences };
  const dealt = rules.rows.flat();
  const leftOver = PACK.length - dealt.length - (rules.acesStartHome ? FOUNDATIONS.length : 0);
  const columns = numberedPiles("t", Math.max(...dealt));
  const cells = numberedPiles("c", rules.cells);
  const reserve = numberedPiles("r", rules.draw > 0 ? 0 : leftOver);
  const stock: PileName[] = rules.draw > 0 ? ["s", "w"] : [];
  const game: BuildingGame = {
    ...identity,
    family: "building",
    hasPar: false,
    pack: PACK,
    rules,
    columns,
    cells,
    reserve,
    piles: [...columns, ...cells, ...reserve, ...stock, ...FOUNDATIONS],
    deal: (pack) => deal(game, pack),
    moves: (position) => moves(game, position),
    refusal: (position, move) => refusal(game, position, move),
    apply: (position, move) => apply(rules, position, move),
    score: (position) => PACK.length - countCards(position, FOUNDATIONS),
    hiddenCount: (position, name) =>
      name === "s" ? pile(position, "s").length : (position.faceDown[name] ?? 0),
  };
  return game;
}
