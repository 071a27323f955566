import { type Card, KING, rankOf } from "../../src/cards/card.ts";
import { arrival, cardOf, goesHome, isSafe, isTakeBack, type Leg, parentOf } from "../../src/coach/route.ts";
import { targetOf } from "../../src/games/move.ts";
import { FOUNDATIONS, isCell, isColumn, type Pile, pile, pileOf } from "../../src/games/position.ts";
import { legalMoves } from "../../src/games/referee.ts";
import { avoid, type Choice, under } from "./check.ts";

const LOW = 3;

const rankMoved = (leg: Leg) => rankOf(cardOf(leg) as Card);
const sourceOf = (leg: Leg) => (leg.move === "draw" ? "s" : pileOf(leg.from, cardOf(leg) as Card));
const destinationOf = ({ move }: Leg) => (move === "draw" ? "w" : targetOf(move));

/** The cards of the column that a move leaves, and of the one that it lands on. */
function leftBehind(leg: Leg): Pile {
  return isColumn(sourceOf(leg)) ? pile(arrival(leg), sourceOf(leg)) : [];
}
function covered(leg: Leg): Pile {
  const to = destinationOf(leg);
  return isColumn(to) ? pile(leg.from, to) : [];
}

const builds = (leg: Leg) => parentOf(leg) !== undefined && !isTakeBack(leg);
const buries = (leg: Leg) => covered(leg).some((card) => rankOf(card) < rankMoved(leg));
const empties = (leg: Leg) => isColumn(sourceOf(leg)) && leftBehind(leg).length === 0;
const toSpace = (leg: Leg) => isColumn(destinationOf(leg)) && !parentOf(leg);
const fillsSpace = (leg: Leg) => toSpace(leg) && leftBehind(leg).length > 0;
const fromReserve = (leg: Leg) => sourceOf(leg).startsWith("r") && !goesHome(leg);
const hiddenUnder = (leg: Leg) => leg.from.faceDown[sourceOf(leg)] ?? 0;
const turnsUp = (leg: Leg) => hiddenUnder(leg) > 0 && hiddenUnder(leg) === leftBehind(leg).length;

function nextLegs(leg: Leg): Leg[] {
  const from = arrival(leg);
  return legalMoves(from).map((move) => ({ from, move }));
}

const emptiesNext = (leg: Leg) => nextLegs(leg).some((next) => empties(next) && !toSpace(next));

/** A card from a column can go on the one just moved. */
const givesAPlace = (leg: Leg) =>
  nextLegs(leg).some((next) => parentOf(next) === cardOf(leg) && isColumn(sourceOf(next)));

function racesAhead(leg: Leg): boolean {
  const lowest = Math.min(...FOUNDATIONS.map((name) => pile(leg.from, name).length));
  return goesHome(leg) && !isSafe(leg) && rankMoved(leg) > lowest + 2;
}

const spendsRoom = (leg: Leg) => toSpace(leg) || isCell(destinationOf(leg));
const digsLow = (leg: Leg) => leftBehind(leg).some((card) => rankOf(card) <= LOW);

const digByBuilding: Choice = {
  choice: "dig for a low card by building / with a space or cell",
  follows: (leg) => digsLow(leg) && !spendsRoom(leg),
  ignores: digsLow,
};
const buildOnClean: Choice = {
  choice: "build over no lower card / over one",
  follows: (leg) => builds(leg) && !buries(leg),
  ignores: (leg) => builds(leg) && buries(leg),
};
const emptyColumn: Choice = {
  choice: "empty a column / anything else",
  follows: (leg) => empties(leg) && !toSpace(leg),
  ignores: (leg) => !empties(leg),
};
const winSpaceBack: Choice = {
  choice: "fill a space and win one back / not",
  follows: (leg) => fillsSpace(leg) && emptiesNext(leg),
  ignores: fillsSpace,
};
const borrow: Choice = {
  choice: "take back a card that gives a move / anything else",
  follows: (leg) => isTakeBack(leg) && parentOf(leg) !== undefined && givesAPlace(leg),
  ignores: (leg) => !isTakeBack(leg),
};
const keepReserve = avoid("bring down an idle reserve card", (leg) => fromReserve(leg) && !givesAPlace(leg));
const columnsFirst: Choice = {
  choice: "build from a column / a reserve card that gives a move",
  follows: (leg) => builds(leg) && !fromReserve(leg),
  ignores: (leg) => builds(leg) && givesAPlace(leg),
};
const keepLevel = avoid("send home a card three ranks ahead", racesAhead);
const turnUp: Choice = { choice: "turn a card up / anything else", follows: turnsUp };

export const BUILDING_CHECKS = {
  somerset: [
    ...under("Free the Aces and low cards", digByBuilding),
    ...under("Know what a space will unlock", winSpaceBack),
    ...under("Build only with a reason", buildOnClean),
    ...under("Borrow from the foundations", borrow),
  ],
  morehead: [
    ...under("Spend the right card", buildOnClean),
    ...under("Open a column early", emptyColumn, winSpaceBack, digByBuilding),
    ...under("Keep the foundations level", keepLevel, borrow),
  ],
  "king-albert": [
    ...under("Leave the reserve until it earns its place", keepReserve, columnsFirst),
    ...under("Win a space, and keep it", emptyColumn, winSpaceBack),
    ...under("Plan for the deepest Ace", digByBuilding),
    ...under("Watch for Kings in the way", {
      choice: "give a space to another card / to a King on a low card",
      follows: (leg) => fillsSpace(leg) && !(rankMoved(leg) === KING && digsLow(leg)),
      ignores: fillsSpace,
    }),
  ],
  raglan: [
    ...under("Hunt the 2s and 3s", digByBuilding),
    ...under("Use the reserve as stepping stones", keepReserve, columnsFirst),
    ...under("Make two spaces from one", winSpaceBack),
    ...under("Build where nothing is buried", buildOnClean),
  ],
  freecell: [
    ...under(
      "Borrow cells, don't fill them",
      avoid("fill a cell", (leg) => isCell(destinationOf(leg)) && !isCell(sourceOf(leg))),
    ),
    ...under("Work towards an empty column", emptyColumn),
    ...under("Dig out the low cards", digByBuilding),
    ...under("Don't rush cards home", keepLevel),
  ],
  klondike: [
    ...under("Turn cards up", turnUp),
    ...under(
      "The stock can wait",
      avoid(
        "build an idle card from the waste",
        (leg) => sourceOf(leg) === "w" && builds(leg) && !givesAPlace(leg),
      ),
    ),
    ...under(
      "Keep middling cards in play",
      avoid("send home a 5 or more", (leg) => goesHome(leg) && !isSafe(leg) && rankMoved(leg) >= 5),
    ),
  ],
  "klondike-3": [
    ...under("Look through the stock first", {
      choice: "draw / play from the waste",
      follows: ({ move }) => move === "draw",
      ignores: (leg) => sourceOf(leg) === "w",
    }),
    ...under("Uncover the columns", turnUp),
  ],
};
