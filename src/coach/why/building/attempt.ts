import { type Card, KING } from "../../../cards/card.ts";
import { builds } from "../../../games/building/legality.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { isCell, isColumn, isFoundation, type Position, pile, pileOf } from "../../../games/position.ts";
import { score } from "../../../games/referee.ts";
import { bestAttempt } from "../attempt.ts";
import type { BuildingLoss, Ending, Try, Whereabouts } from "../facts.ts";
import { cardsUnder, coversOf, headsRun, wantsOf } from "../layout.ts";
import type { Costly, Stuck } from "./facts.ts";

const LONGEST_ATTEMPT = 10;
const LONGEST_RESISTANCE = 30;

/** Falls as the card is uncovered, then as a place for it comes nearer, and then with any other progress. */
function distanceToShift(
  game: BuildingGame,
  position: Position,
  { card, wants }: Pick<Stuck, "card" | "wants">,
): number {
  let [depth, nearest] = [0, KING];
  for (const column of game.columns) {
    const cards = pile(position, column);
    const index = cards.indexOf(card);
    if (index >= 0) depth = cards.length - 1 - index;
    else if (wants.space) nearest = Math.min(nearest, cards.length);
    const parent = cards.findLastIndex((each) => wants.parents.includes(each));
    if (parent > index) nearest = Math.min(nearest, cards.length - 1 - parent);
  }
  return 100 * depth + 3 * nearest + clutter(game, position);
}

/** Cards not yet home, counting twice those that are out of sequence in a column. */
function clutter(game: BuildingGame, position: Position): number {
  let count = score(position);
  for (const column of game.columns) {
    const cards = pile(position, column);
    for (let index = 0; index < cards.length; index++)
      if (!builds(game.rules, cards[index] as Card, cards[Math.max(0, index - 1)] as Card)) count++;
  }
  return count;
}

function whereabouts(position: Position, card: Card, blocker: Card): Whereabouts {
  const place = pileOf(position, card);
  if (isColumn(place)) return cardsUnder(position, blocker).includes(card) ? "beneath" : "covered";
  if (isFoundation(place)) return "home";
  if (isCell(place)) return "cell";
  return place === "s" ? "stock" : place === "w" ? "waste" : "reserve";
}

function endingAt(game: BuildingGame, end: Position, { card, wants }: Stuck): Ending {
  const [by] = coversOf(game, end, card);
  if (by && !headsRun(game, end, card)) return { kind: "covered", card, by };
  return {
    kind: "nowhere",
    card,
    wants,
    places: wants.parents.map((parent) => whereabouts(end, parent, card)),
  };
}

function tryToPay(game: BuildingGame, position: Position, { card, on, most }: Costly): Try {
  const isOn = (at: Position) => coversOf(game, at, on)[0] === card;
  const wants = wantsOf(game, card);
  const { moves, end } = bestAttempt(position, LONGEST_ATTEMPT, (at) =>
    isOn(at) ? distanceToShift(game, at, { card, wants }) : 0,
  );
  return {
    attempt: moves,
    ending: isOn(end) ? { kind: "stalled", left: score(end) } : { kind: "paid", card, most },
  };
}

/** The try at what a loss rules out. With no loss proved, the longest resistance. */
export function tryAgainst(game: BuildingGame, position: Position, loss?: BuildingLoss): Try {
  if (loss?.kind === "stuck") {
    const { moves, end } = bestAttempt(position, LONGEST_ATTEMPT, (at) => distanceToShift(game, at, loss));
    return { attempt: moves, ending: endingAt(game, end, loss) };
  }
  if (loss?.kind === "costly") return tryToPay(game, position, loss);
  const { moves, end } = bestAttempt(position, loss ? LONGEST_ATTEMPT : LONGEST_RESISTANCE, (at) =>
    clutter(game, at),
  );
  const card = loss?.kind === "homeless" && loss.card;
  const [by] = card ? coversOf(game, end, card) : [];
  return {
    attempt: moves,
    ending: card && by ? { kind: "covered", card, by } : { kind: "stalled", left: score(end) },
  };
}
