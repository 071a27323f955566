// Where room can still be had, the stuck card may lie far from the mistake, on cards that nobody wants yet. It is then
// plainer to say that the room is too little to dig out the card at which a suit stops.

import { type Card, PACK, SUITS, suitOf } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { isColumn, type Position, pileOf } from "../../../games/position.ts";
import { cardOf, parentOf, type Route } from "../../route.ts";
import type { BuildingLoss, Misstep } from "../facts.ts";
import { coversOf } from "../layout.ts";
import { blockerOf, blockersOf, stuckCard, turnOf } from "./blockers.ts";
import { placeFilled, roomIn, sourceOf } from "./dependence.ts";
import type { Stuck } from "./facts.ts";
import { type Connection, emptiedBy } from "./link.ts";
import type { MissedPlan } from "./missed-plan.ts";
import type { Possible } from "./sweep.ts";

/** With more room than this, a player does not feel short of it. */
const MOST_ROOM = 3;
/** How many ranks later a card may be wanted, if it lies in a column that the text speaks of, or in one that the plan digs. */
const ALLOWANCE = { near: 2.5, dug: 1.5 };

/** Whether a loss leaves a reader to ask what it has to do with the move ruled out. */
export function isRemote(loss: BuildingLoss, { denied, link }: Partial<Connection> = {}): boolean {
  // With no link, the toll is all that says why the card shut out had to move.
  if (loss.kind === "costly") return !loss.buried && (!!link || !(denied && parentOf(denied)));
  if (loss.kind !== "stuck" || loss.covered || loss.wayRound || loss.room?.isAll) return false;
  const isDeep = loss.depth > 0 && loss.bridge?.kind !== "parent" && loss.card !== (denied && cardOf(denied));
  return isDeep || (!loss.noSpace && (!!loss.room?.most || (!!loss.bridge?.isFar && !loss.buried)));
}

/** The blocker on the card that is most missed at home. Nothing if no suit stops at a card that is covered for good. */
export function crampedBy(
  game: BuildingGame,
  position: Position,
  possible: Possible,
  mistake: Misstep,
  { legs, denied, goal, toll }: MissedPlan,
  line: Route,
): Stuck | undefined {
  if (possible.mostRoom > MOST_ROOM) return undefined;
  const blockers = blockersOf(game, position, possible);
  const isBuried = (card: Card) =>
    isColumn(pileOf(position, card)) && (blockerOf(position, blockers, card) ?? card) !== card;
  const near = [denied && cardOf(denied), goal, toll?.card].map((card) => card && pileOf(position, card));
  const isDug = (card: Card) =>
    legs.some((leg) => coversOf(game, position, card).includes(cardOf(leg) as Card));
  const allowanceOf = (card: Card) => {
    if (near.includes(pileOf(position, card))) return ALLOWANCE.near;
    return isDug(card) ? ALLOWANCE.dug : 0;
  };
  const remoteness = (card: Card) => turnOf(position, card) - allowanceOf(card);
  const [buried] = SUITS.flatMap(
    (suit) => PACK.find((card) => suitOf(card) === suit && !possible.goesHome(card)) ?? [],
  )
    .filter(isBuried)
    .sort((a, b) => remoteness(a) - remoteness(b));
  if (!buried) return undefined;
  const source = denied && pileOf(mistake.from, cardOf(denied) as Card);
  const emptying = line.find((leg) => emptiedBy(leg) && sourceOf(leg) === source && !placeFilled(leg));
  return {
    ...stuckCard(game, position, possible, blockerOf(position, blockers, buried) as Card, mistake),
    buried,
    room: {
      most: possible.mostRoom,
      isAll: true,
      wasEnough: !takesMoreRoom(game, mistake.best, buried, possible),
    },
    bridge: emptying && { kind: "space", column: emptiedBy(emptying), isFar: false },
  };
}

/** Whether a win has more room than there can now be before it uncovers a card. */
function takesMoreRoom(game: BuildingGame, win: Route, card: Card, { mostRoom }: Possible): boolean {
  const uncovered = win.findIndex(({ from }) => coversOf(game, from, card).length === 0);
  return win.slice(0, uncovered).some(({ from }) => roomIn(from) > mostRoom);
}
