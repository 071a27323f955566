// Where room can still be had, the stuck card may lie far from the mistake, on cards that nobody wants yet. It is then
// plainer to say that the room is too little to dig out the card at which a suit stops.

import { type Card, PACK, SUITS, suitOf } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { pileOf } from "../../../games/position.ts";
import { cardOf, parentOf, type Route } from "../../route.ts";
import type { BuildingLoss } from "../facts.ts";
import { cardsUnder, coversOf, liesInColumn } from "../layout.ts";
import { blockerOf, blockersOf, stuckCard, turnOf } from "./blockers.ts";
import { roomIn, sourceOf } from "./dependence.ts";
import type { Bridge, Stuck } from "./facts.ts";
import { MOST_STEPS } from "./line.ts";
import { type Connection, emptiedBy } from "./link.ts";
import type { MissedPlan } from "./missed-plan.ts";
import { parkingFor } from "./parking.ts";
import type { Scene } from "./scene.ts";
import type { Possible } from "./sweep.ts";

/** With more room than this, a player does not feel short of it. */
const MOST_ROOM = 3;
/** How many ranks later a card may be wanted, if it lies in a column that the text speaks of, or in one that the plan digs. */
const ALLOWANCE = { near: 2.5, dug: 1.5 };

/** Whether a loss leaves a reader to ask what it has to do with the move ruled out. */
function isRemote(loss: BuildingLoss, { denied, link }: Partial<Connection> = {}): boolean {
  // With no link, the toll is all that says why the card shut out had to move.
  if (loss.kind === "costly") return !loss.buried && (!!link || !(denied && parentOf(denied)));
  if (loss.kind !== "stuck" || loss.covered || loss.wayRound || loss.room?.isAll) return false;
  const isDeep = loss.depth > 0 && loss.bridge?.kind !== "parent" && loss.card !== (denied && cardOf(denied));
  return isDeep || (!loss.noSpace && (!!loss.room?.most || (!!loss.bridge?.isFar && !loss.buried)));
}

/** Where a plan empties a column: the one of the card shut out, if that is soon, or else one that the mistake's parent led to. */
function columnWon({ mistake, line }: Scene, { legs, denied, makesRoom }: MissedPlan): Bridge | undefined {
  const source = denied && pileOf(mistake.from, cardOf(denied) as Card);
  const emptying = line.slice(0, MOST_STEPS + 1).find((leg) => emptiedBy(leg) && sourceOf(leg) === source);
  if (emptying) return { kind: "space", column: emptiedBy(emptying), isFar: false };
  const isWon = makesRoom && parentOf(mistake) && legs.slice(-1).some(emptiedBy);
  return isWon ? { kind: "space", isFar: true } : undefined;
}

/** The card that a mistake covered, or whose parent it took, if that never moves again. */
function pinnedBy(scene: Scene, possible: Possible, plan: MissedPlan): Stuck | undefined {
  const { game, position, mistake, spoilt } = scene;
  const card = spoilt && cardOf(spoilt.denied);
  if (!card || !parentOf(mistake) || possible.moves(card) || !liesInColumn(position, card)) return undefined;
  const stuck = stuckCard(game, position, possible, card, mistake);
  const wanted = cardsUnder(position, card).find((each) => each === spoilt.link?.card);
  return { ...stuck, buried: stuck.buried ?? wanted, bridge: columnWon(scene, plan) };
}

/** The blocker on the card that is most missed at home. Nothing if no suit stops at a card that is covered for good. */
function crampedBy(scene: Scene, possible: Possible, plan: MissedPlan): Stuck | undefined {
  const { game, position, mistake } = scene;
  const { legs, denied, goal, toll } = plan;
  if (possible.mostRoom > MOST_ROOM) return undefined;
  const blockers = blockersOf(game, position, possible);
  const isBuried = (card: Card) =>
    liesInColumn(position, card) && (blockerOf(position, blockers, card) ?? card) !== card;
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
  return {
    ...stuckCard(game, position, possible, blockerOf(position, blockers, buried) as Card, mistake),
    buried,
    room: {
      most: possible.mostRoom,
      isAll: true,
      wasEnough: !takesMoreRoom(game, mistake.best, buried, possible),
    },
    bridge: columnWon(scene, plan),
  };
}

/** Whether a win has more room than there can now be before it uncovers a card. */
function takesMoreRoom(game: BuildingGame, win: Route, card: Card, { mostRoom }: Possible): boolean {
  const uncovered = win.findIndex(({ from }) => coversOf(game, from, card).length === 0);
  return win.slice(0, uncovered).some(({ from }) => roomIn(from) > mostRoom);
}

/** Whether nothing near the mistake accounts for the room that a stuck card lacks. */
const isFarOff = ({ room, bridge, noSpace, wayRound, covered }: Stuck) =>
  room?.isAll ? room.most > 0 : !!bridge?.isFar && !noSpace && !wayRound && !covered;

/** In a game with no stock: the same loss or a nearer one, with the room that it takes to mend the mistake. */
export function nearest(scene: Scene, loss: BuildingLoss, plan?: MissedPlan): BuildingLoss {
  const { possible, spoilt } = scene;
  if (loss.kind === "unproved") return { ...loss, isCramped: true, parking: parkingFor(scene) };
  const isReplaced = possible && plan && isRemote(loss, spoilt);
  const near = (isReplaced && (pinnedBy(scene, possible, plan) ?? crampedBy(scene, possible, plan))) || loss;
  return near.kind === "stuck" && isFarOff(near) ? { ...near, parking: parkingFor(scene) } : near;
}
