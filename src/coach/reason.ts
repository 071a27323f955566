import { type Card, suitOf } from "../cards/card.ts";
import { cardName, counted, SUIT_NAMES } from "../cards/names.ts";
import { type CardMove, movedCard } from "../games/move.ts";
import { freeCards } from "../games/overlap.ts";
import type { PairingGame } from "../games/pairing/family.ts";
import { isCell, isColumn, pile, pileOf, topCard } from "../games/position.ts";
import { gameOf } from "../games/registry.ts";
import { type Goal, goalClause } from "./goals/goal.ts";
import {
  arrival,
  cardOf,
  cardsOf,
  faceDownCount,
  goesHome,
  type Leg,
  parentOf,
  type Route,
} from "./route.ts";
import { spiderReason } from "./spider/reason.ts";
import { type Stage, stagesAlong } from "./stages.ts";

/** A consequence further off than this many moves would explain nothing. */
const HORIZON = 12;

const the = (card: Card) => `the ${cardName(card)}`;

/** The card that draws before this move were for: in a run game the one played, elsewhere one from the stock. */
function drawnFor(leg: Leg): Card | undefined {
  if (gameOf(leg.from).family === "run") return cardOf(leg);
  return cardsOf(leg).find((card) => ["s", "w"].includes(pileOf(leg.from, card)));
}

function drawReason({ from }: Leg, ahead: Route): string | undefined {
  const isRun = gameOf(from).family === "run";
  let turns = 1;
  for (const later of ahead) {
    if (later.move === "draw") turns++;
    const card = drawnFor(later);
    if (!card) continue;
    const when = turns === 1 ? "" : ` in ${turns} turns`;
    return isRun ? `lets ${the(card)} go${when}` : `brings up ${the(card)}${when}`;
  }
  return isRun ? "plays out the deal: no more cards can be cleared" : undefined;
}

/** What a later move gains from the card that has moved, or from the one that it uncovered. */
function laterUse(leg: Leg, uncovered: Card | undefined, ahead: Route): string | undefined {
  const card = cardOf(leg) as Card;
  const freed = ahead.find((later) => uncovered && [cardOf(later), parentOf(later)].includes(uncovered));
  if (freed && goesHome(freed)) return `frees ${the(uncovered as Card)}`;
  for (const later of ahead) {
    const next = cardOf(later);
    if (!next) continue;
    if (next === uncovered) return `frees ${the(next)}`;
    if (later === freed) return `uncovers ${the(uncovered as Card)} for ${the(next)}`;
    if (parentOf(later) === card) return `makes a place for ${the(next)}`;
    if (goesHome(leg) && goesHome(later) && suitOf(next) === suitOf(card)) return `lets ${the(next)} go home`;
    if (next === card) break;
  }
  return undefined;
}

function buildingReason(leg: Leg, move: CardMove, ahead: Route): string | undefined {
  const card = movedCard(move);
  const source = pileOf(leg.from, card);
  const after = arrival(leg);
  const left = isColumn(source) || source === "w" ? pile(after, source) : [];
  if (isColumn(source) && left.length === 0) {
    const filler = ahead.find((later) => later.move.endsWith(`-${source}`));
    return filler ? `empties a column for ${the(cardOf(filler) as Card)}` : "empties a column";
  }
  const use = laterUse(leg, left.at(-1), ahead);
  if (use) return use;
  const shown = left.slice(gameOf(after).hiddenCount(after, source));
  const goal = ahead.find((later) => goesHome(later) && shown.includes(cardOf(later) as Card));
  if (goal && isColumn(source)) return `digs towards ${the(cardOf(goal) as Card)}`;
  if (isCell(source)) return "empties a cell";
  return goesHome(leg) ? `builds up the ${SUIT_NAMES[suitOf(card)]}` : undefined;
}

function runReason(leg: Leg, move: CardMove, ahead: Route): string | undefined {
  const end = ahead.findIndex((later) => later.move === "draw");
  const following = end < 0 ? ahead.length : end;
  if (following > 1) return `lets ${following} more cards follow`;
  if (following === 1) return `lets ${the(cardOf(ahead[0] as Leg) as Card)} follow`;
  const uncovered = topCard(arrival(leg), pileOf(leg.from, movedCard(move)));
  if (uncovered) return `frees ${the(uncovered)}`;
  return gameOf(leg.from).hasPar ? "clears a column" : undefined;
}

function pairingReason({ rules, columns }: PairingGame, leg: Leg, ahead: Route): string | undefined {
  const after = arrival(leg);
  const before = freeCards(rules.overlaps, leg.from, columns);
  const freed = freeCards(rules.overlaps, after, columns).filter((card) => !before.includes(card));
  if (freed.length > 0) return `frees ${freed.slice(0, 2).map(the).join(" and ")}`;
  const places = cardsOf(leg).map((card) => pileOf(leg.from, card));
  const beneath = columns
    .filter((column) => rules.overlaps[column]?.some((above) => places.includes(above)))
    .flatMap((column) => pile(after, column));
  const goal = ahead.flatMap(cardsOf).find((card) => beneath.includes(card));
  if (goal) return `works towards ${the(goal)}`;
  const uncovered = places.includes("w") && topCard(after, "w");
  const next = ahead[0];
  return uncovered && next && cardsOf(next).includes(uncovered)
    ? `uncovers ${the(uncovered)} in the waste`
    : undefined;
}

/** What a move achieves by itself, or for the moves after it. */
export function ownReason(leg: Leg, ahead: Route): string | undefined {
  const { from, move } = leg;
  const game = gameOf(from);
  if (game.family === "spider") return spiderReason(leg, ahead.slice(0, HORIZON));
  if (move === "draw") return drawReason(leg, ahead);
  const turnedUp = faceDownCount(from) - faceDownCount(arrival(leg));
  if (turnedUp > 0) return `turns up ${turnedUp === 1 ? "a card" : counted(turnedUp, "card")}`;
  switch (game.family) {
    case "building":
      return buildingReason(leg, move, ahead.slice(0, HORIZON));
    case "run":
      return runReason(leg, move, ahead);
    case "pairing":
      return pairingReason(game, leg, ahead);
  }
}

/**
 * A few words on what a move achieves, taken from the moves that the plan makes after it. A move that
 * achieves nothing by itself names the goal of its stage.
 */
export function reasonFor(leg: Leg, ahead: Route, goal?: Goal): string {
  const firstGoal = () => (stagesAlong([leg, ...ahead])[0] as Stage).goal;
  return ownReason(leg, ahead) ?? `is part of the plan to ${goalClause(goal ?? firstGoal())}`;
}
