import { type Card, KING } from "../../../cards/card.ts";
import { builds } from "../../../games/building/legality.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { isCell, isColumn, isFoundation, type Position, pile, pileOf } from "../../../games/position.ts";
import { score } from "../../../games/referee.ts";
import { type Route, routeOf } from "../../route.ts";
import { bestAttempt } from "../attempt.ts";
import type { BuildingLoss, Ending, Try, Whereabouts } from "../facts.ts";
import { cardsUnder, coversOf, headsRun, wantsOf } from "../layout.ts";
import type { Stuck } from "./facts.ts";

const LONGEST_ATTEMPT = 10;
const LONGEST_RESISTANCE = 30;

/** Falls as the card is uncovered, then as a place for it comes nearer, and then with any other progress. */
function distanceToShift(game: BuildingGame, position: Position, card: Card): number {
  const wants = wantsOf(game, card);
  const depth = (card: Card) => coversOf(game, position, card).length;
  const parents = wants.parents.filter((parent) => whereabouts(position, parent, card) === "covered");
  const columns = wants.space ? game.columns.map((column) => pile(position, column)) : [];
  const ways = [
    ...parents.map(depth),
    ...columns.filter((cards) => !cards.includes(card)).map(({ length }) => length),
  ];
  return 100 * depth(card) + 3 * Math.min(KING, ...ways) + clutter(game, position);
}

/** Cards not yet home, counting twice those that are out of sequence in a column. */
function clutter(game: BuildingGame, position: Position): number {
  const misplaced = game.columns.flatMap((column) =>
    pile(position, column).filter(
      (card, index, cards) => !builds(game.rules, card, cards[index - 1] ?? card),
    ),
  );
  return score(position) + misplaced.length;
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

/** The try at what a loss rules out. With no loss proved, the longest resistance. */
export function tryAgainst(game: BuildingGame, position: Position, loss?: BuildingLoss): Try {
  if (loss?.kind === "stuck") {
    const { moves, end } = bestAttempt(position, LONGEST_ATTEMPT, (at) =>
      distanceToShift(game, at, loss.card),
    );
    return { attempt: moves, ending: endingAt(game, end, loss) };
  }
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

/** A short way to move a card off what it lies on. Empty if none is found. */
export function quickestShift(game: BuildingGame, position: Position, card: Card): Route {
  const restsOn = (at: Position) => cardsUnder(at, card).at(-1) ?? pileOf(at, card);
  const hasMoved = (at: Position) => restsOn(at) !== restsOn(position);
  const { moves, end } = bestAttempt(position, LONGEST_ATTEMPT, (at) =>
    hasMoved(at) ? 0 : distanceToShift(game, at, card),
  );
  return hasMoved(end) ? routeOf(position, moves) : [];
}
