import { ACE, type Card, KING, rankOf } from "../../src/cards/card.ts";
import { arrival, cardOf, goesHome, isSafe, isTakeBack, type Leg, parentOf } from "../../src/coach/route.ts";
import { targetOf } from "../../src/games/move.ts";
import { FOUNDATIONS, isCell, isColumn, type Pile, pile, pileOf } from "../../src/games/position.ts";
import { legalMoves } from "../../src/games/referee.ts";
import { avoid, type Choice, under } from "./check.ts";

const LOW = 3;
const SHORT_COLUMN = 3;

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

const holdsLow = (cards: Pile, highest = LOW) => cards.some((card) => rankOf(card) <= highest);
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

/** The card uncovered can go home or be built at once. */
const unlocks = (leg: Leg) =>
  nextLegs(leg).some((next) => cardOf(next) === leftBehind(leg).at(-1) && (goesHome(next) || builds(next)));

/** A card from a column can go on the one just moved. */
const givesAPlace = (leg: Leg) =>
  nextLegs(leg).some((next) => parentOf(next) === cardOf(leg) && isColumn(sourceOf(next)));

function racesAhead(leg: Leg): boolean {
  const lowest = Math.min(...FOUNDATIONS.map((name) => pile(leg.from, name).length));
  return goesHome(leg) && !isSafe(leg) && rankMoved(leg) > lowest + 2;
}

const digLow = (highest = LOW): Choice => ({
  choice: `dig towards ${highest === ACE ? "an Ace" : "a low card"} / bury one`,
  follows: (leg) => holdsLow(leftBehind(leg), highest) && !holdsLow(covered(leg), highest),
  ignores: (leg) => holdsLow(covered(leg), highest),
});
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
const keepSpace = avoid("fill a space", fillsSpace);
const spaceThatUnlocks: Choice = {
  choice: "fill a space to unlock a card / to unlock none",
  follows: (leg) => fillsSpace(leg) && unlocks(leg),
  ignores: fillsSpace,
};
const borrow: Choice = {
  choice: "take back a card that gives a move / anything else",
  follows: (leg) => isTakeBack(leg) && parentOf(leg) !== undefined && givesAPlace(leg),
  ignores: (leg) => !isTakeBack(leg),
};
const keepReserve = avoid("bring down an idle reserve card", (leg) => fromReserve(leg) && !givesAPlace(leg));
const steppingStone: Choice = {
  choice: "build a reserve card that gives a move / anything else",
  follows: (leg) => fromReserve(leg) && builds(leg) && givesAPlace(leg),
  ignores: (leg) => !fromReserve(leg),
};
const keepLevel = avoid("send home a card three ranks ahead", racesAhead);
const turnUp: Choice = { choice: "turn a card up / anything else", follows: turnsUp };

export const BUILDING_CHECKS = {
  somerset: [
    ...under("Free the Aces and low cards", digLow()),
    ...under("Know what a space will unlock", keepSpace, spaceThatUnlocks),
    ...under("Build only with a reason", buildOnClean),
    ...under("Borrow from the foundations", borrow),
  ],
  morehead: [
    ...under("Spend the right card", buildOnClean),
    ...under("Open a column early", emptyColumn, {
      choice: "fill a space to dig for a low card / anything but a space",
      follows: (leg) => fillsSpace(leg) && holdsLow(leftBehind(leg), 2),
      ignores: (leg) => !toSpace(leg),
    }),
    ...under("Keep the foundations level", keepLevel, borrow),
  ],
  "king-albert": [
    ...under("Leave the reserve until it earns its place", keepReserve, steppingStone),
    ...under("Win a space, and keep it", emptyColumn, keepSpace),
    ...under("Plan for the deepest Ace", digLow(ACE)),
    ...under("Watch for Kings in the way", {
      choice: "give a space to a King on a low card / to another card",
      follows: (leg) => fillsSpace(leg) && rankMoved(leg) === KING && holdsLow(leftBehind(leg)),
      ignores: fillsSpace,
    }),
  ],
  raglan: [
    ...under("Hunt the 2s and 3s", digLow()),
    ...under("Use the reserve as stepping stones", keepReserve, steppingStone),
    ...under("Make two spaces from one", {
      choice: "fill a space from a short column / from a long one",
      follows: (leg) => fillsSpace(leg) && leftBehind(leg).length < SHORT_COLUMN,
      ignores: fillsSpace,
    }),
    ...under("Build where nothing is buried", buildOnClean),
  ],
  freecell: [
    ...under(
      "Borrow cells, don't fill them",
      avoid("fill a cell", (leg) => isCell(destinationOf(leg)) && !isCell(sourceOf(leg))),
    ),
    ...under("Work towards an empty column", emptyColumn),
    ...under("Dig out the low cards", digLow(2)),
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
