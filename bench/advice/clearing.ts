import { ACE, type Card, KING, rankOf } from "../../src/cards/card.ts";
import { arrival, cardOf, cardsOf, type Leg } from "../../src/coach/route.ts";
import { isColumn, type Position, pile, pileNumber, pileOf } from "../../src/games/position.ts";
import { legalMoves } from "../../src/games/referee.ts";
import { gameOf } from "../../src/games/registry.ts";
import { type Choice, under } from "./check.ts";

const isPlay = ({ move }: Leg) => move !== "draw";
const playsAt = (from: Position): Leg[] =>
  legalMoves(from)
    .map((move) => ({ from, move }))
    .filter(isPlay);
const rankMoved = (leg: Leg) => rankOf(cardOf(leg) as Card);
const sourceOf = (leg: Leg) => pileOf(leg.from, cardOf(leg) as Card);
const leftBehind = (leg: Leg) => pile(arrival(leg), sourceOf(leg));
const inLayout = (position: Position) => gameOf(position).columns.flatMap((name) => pile(position, name));
const longestRun = (leg: Leg): number => 1 + Math.max(0, ...playsAt(arrival(leg)).map(longestRun));

/** The plays that score highest, against the rest of their rivals. */
function most(choice: string, scoreOf: (leg: Leg) => number, areRivals = (_a: Leg, _b: Leg) => true): Choice {
  const margins = (leg: Leg) =>
    playsAt(leg.from).flatMap((other) => (areRivals(leg, other) ? scoreOf(leg) - scoreOf(other) : []));
  return {
    choice,
    follows: (leg) => isPlay(leg) && Math.min(...margins(leg)) === 0 && Math.max(...margins(leg)) > 0,
    ignores: (leg) => isPlay(leg) && Math.min(...margins(leg)) < 0,
  };
}

const ofOneRank = (a: Leg, b: Leg) => rankMoved(a) === rankMoved(b);
const isEnd = (card: Card) => rankOf(card) === ACE || rankOf(card) === KING;

/** A 2 or Queen that takes no Ace or King with it, though one is still in the columns. */
function wastesNeighbour(leg: Leg): boolean {
  if (!isPlay(leg) || (rankMoved(leg) !== ACE + 1 && rankMoved(leg) !== KING - 1)) return false;
  const end = rankMoved(leg) === ACE + 1 ? ACE : KING;
  const isWaiting = inLayout(leg.from).some((card) => rankOf(card) === end);
  return isWaiting && !playsAt(arrival(leg)).some((next) => rankMoved(next) === end);
}

function cardsHidden(position: Position): number {
  const game = gameOf(position);
  return game.columns.reduce((sum, name) => sum + game.hiddenCount(position, name), 0);
}

const fromPyramid = (leg: Leg) => cardsOf(leg).filter((card) => isColumn(pileOf(leg.from, card)));
const isPair = (leg: Leg) => cardsOf(leg).length === 2;

/** It takes a card from the stock or waste that could have paired with the tip. */
function spendsTipsPartner(leg: Leg): boolean {
  const wanted = KING - rankOf(pile(leg.from, "t1")[0] as Card);
  const partners = (position: Position) =>
    [...pile(position, "s"), ...pile(position, "w")].filter((card) => rankOf(card) === wanted).length;
  return partners(arrival(leg)) < partners(leg.from);
}

/** Places are numbered from the top, so the rows of TriPeaks end at these. */
const TRIPEAKS_ROW_ENDS = [3, 9, 18, 28];
const traceTheRun = most("start the longest run / a shorter one", longestRun);

export const CLEARING_CHECKS = {
  golf: [
    ...under(
      "Take Aces and Kings when you can",
      most("an Ace or King / another card", (leg) => Number(isEnd(cardOf(leg) as Card))),
    ),
    ...under(
      "Save 2s and Queens for them",
      {
        choice: "another card / a 2 or Queen that takes none",
        follows: (leg) => isPlay(leg) && !wastesNeighbour(leg),
        ignores: wastesNeighbour,
      },
      {
        choice: "turn the stock / a 2 or Queen that takes none",
        follows: (leg) => !isPlay(leg),
        ignores: wastesNeighbour,
      },
    ),
    ...under(
      "Keep many columns alive",
      most(
        "of two alike, leave a column alive / empty it",
        (leg) => Number(leftBehind(leg).length > 0),
        ofOneRank,
      ),
      {
        choice: "empty a column / turn the stock",
        follows: (leg) => isPlay(leg) && leftBehind(leg).length === 0,
        ignores: (leg) => !isPlay(leg),
      },
    ),
    ...under(
      "Dig the deepest",
      most("of two alike, the deeper / the other", (leg) => leftBehind(leg).length, ofOneRank),
    ),
    ...under(
      "Look at all seven before you turn",
      { choice: "play / turn the stock", follows: isPlay },
      traceTheRun,
    ),
  ],
  tripeaks: [
    ...under(
      "Take the card that reveals most",
      most("of two alike, turn up more / fewer", (leg) => -cardsHidden(arrival(leg)), ofOneRank),
    ),
    ...under("Trace the run before you start", traceTheRun),
    ...under(
      "Bring the peaks down together",
      most("the lower row / a higher one", (leg) =>
        TRIPEAKS_ROW_ENDS.findIndex((end) => pileNumber(sourceOf(leg)) <= end),
      ),
    ),
  ],
  pyramid: [
    ...under("Learn the six pairs", {
      choice: "remove a King / anything else",
      follows: (leg) => cardsOf(leg).length === 1,
    }),
    ...under(
      "Pair within the pyramid when you can",
      {
        choice: "pair within the pyramid / another pair",
        follows: (leg) => fromPyramid(leg).length === 2,
        ignores: isPair,
      },
      {
        choice: "pair within the pyramid / draw",
        follows: (leg) => fromPyramid(leg).length === 2,
        ignores: (leg) => !isPlay(leg),
      },
    ),
    ...under("Keep a partner for the tip", {
      choice: "anything else / spend a partner of the tip",
      follows: (leg) => !spendsTipsPartner(leg),
    }),
  ],
};
