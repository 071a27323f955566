import { type Card, PACK, rankOf } from "../../cards/card.ts";
import { liftRefusal } from "../../games/building/legality.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { foundationOf, isCell, isFoundation, type Position, pile, pileOf } from "../../games/position.ts";
import { positionAfter, score } from "../../games/referee.ts";
import { cardOf, goesHome, parentOf } from "../route.ts";
import { restsOnUnseen, spentBy } from "./building-spent.ts";
import { type Possible, sweepBuilding } from "./building-sweep.ts";
import { quickestShift, tryAgainst } from "./building-try.ts";
import { runsMoveFreely } from "./dependence.ts";
import type { BuildingLoss, BuildingSpent, Diagnosis, Misstep, Stuck } from "./facts.ts";
import { sweepKlondike } from "./klondike-sweep.ts";
import { cardsUnder, coversOf, headsRun, tableauOf, wantsOf } from "./layout.ts";
import { firstHindrance, type MissedPlan, missedPlan } from "./missed-plan.ts";

/** A buried card is plainly missed if its foundation is within this many ranks of it. */
const SOON_WANTED = 2;

/** How many cards of its suit must go home before this one. */
const turnOf = (position: Position, card: Card) =>
  rankOf(card) - 1 - pile(position, foundationOf(card)).length;

const soonestFirst = (position: Position, cards: readonly Card[]) =>
  cards.toSorted((a, b) => turnOf(position, a) - turnOf(position, b));

/** In each column and cell, the first card from the top that never moves; where runs move freely, the head of its run. */
function blockersOf(game: BuildingGame, position: Position, possible: Possible): Card[] {
  return [...game.columns, ...game.cells].flatMap((name) => {
    const cards = pile(position, name);
    let index = cards.findLastIndex((card) => !possible.moves(card));
    while (runsMoveFreely(position) && index > 0 && !liftRefusal(game, position, name, index - 1)) index--;
    return cards[index] ?? [];
  });
}

/** The blocker that is this card or lies above it. */
function blockerOf(position: Position, blockers: readonly Card[], card: Card | undefined): Card | undefined {
  return blockers.find(
    (blocker) => card && (blocker === card || cardsUnder(position, blocker).includes(card)),
  );
}

/** With no missed plan to go by, the blocker to blame is the one on the card that is wanted soonest. */
function costliestBlocker(position: Position, blockers: readonly Card[]): Card | undefined {
  const buried = soonestFirst(
    position,
    tableauOf(position).filter((card) => !blockers.includes(card)),
  );
  return [...buried, ...blockers].map((card) => blockerOf(position, blockers, card)).find(Boolean);
}

function soonWantedUnder(position: Position, blocker: Card): Card | undefined {
  return soonestFirst(position, cardsUnder(position, blocker).toReversed()).find(
    (card) => turnOf(position, card) < SOON_WANTED,
  );
}

function stuckCard(
  game: BuildingGame,
  position: Position,
  possible: Possible,
  card: Card,
  mistake?: Misstep,
): Stuck {
  const wants = wantsOf(game, card);
  const under = cardsUnder(position, card);
  const played = mistake && cardOf(mistake);
  const playedStays = played && !isFoundation(pileOf(position, played)) && !possible.moves(played);
  return {
    kind: "stuck",
    card,
    wants,
    inCell: isCell(pileOf(position, card)),
    on: under.at(-1),
    buried: soonWantedUnder(position, card),
    depth: headsRun(game, position, card) ? 0 : coversOf(game, position, card).length,
    faceDown: Math.min(game.hiddenCount(position, pileOf(position, card)), under.length),
    noSpace: wants.space && !possible.emptiesColumn,
    noCell: wants.cell && !possible.freesCell,
    played: playedStays ? played : undefined,
    covered: mistake !== undefined && parentOf(mistake) === card,
  };
}

/** What a missed plan adds to the loss: where the stuck card was going, or that a covered one must go home and cannot. */
function withPlan(
  game: BuildingGame,
  position: Position,
  possible: Possible,
  stuck: Stuck,
  mistake: Misstep,
  plan: MissedPlan,
): BuildingLoss {
  const [played, covered] = [cardOf(mistake), parentOf(mistake)];
  const isSentHome = (card: Card) => plan.legs.some((leg) => cardOf(leg) === card && goesHome(leg));
  if (
    covered &&
    covered === (plan.denied && cardOf(plan.denied)) &&
    isSentHome(covered) &&
    possible.moves(covered) &&
    !possible.goesHome(covered)
  )
    return { kind: "homeless", card: covered, under: played };
  const canUndo = played && !stuck.played && !runsMoveFreely(position);
  const undoing = canUndo ? firstHindrance(quickestShift(game, position, played), plan, mistake) : undefined;
  // A third card's troubles would make one story too many.
  const isPlain =
    undoing &&
    (undoing.card === played || undoing.place === "home") &&
    (undoing.rival === stuck.card || stuck.noSpace);
  return { ...stuck, wasHomeward: isSentHome(stuck.card), undoing: isPlain ? undoing : undefined };
}

function lossOf(
  game: BuildingGame,
  position: Position,
  mistake?: Misstep,
): { loss?: BuildingLoss; plan?: MissedPlan } {
  const possible = (game.rules.draw > 0 ? sweepKlondike : sweepBuilding)(game, position);
  if (!possible) return {};
  const blockers = blockersOf(game, position, possible);
  const plan = mistake && missedPlan(mistake, (card) => blockerOf(position, blockers, card) !== undefined);
  const card = blockerOf(position, blockers, plan?.goal) ?? costliestBlocker(position, blockers);
  if (!card) {
    const homeless = PACK.find((card) => !possible.goesHome(card));
    return { loss: homeless && { kind: "homeless", card: homeless } };
  }
  const stuck = stuckCard(game, position, possible, card, mistake);
  return { loss: mistake && plan ? withPlan(game, position, possible, stuck, mistake, plan) : stuck, plan };
}

export function diagnoseBuilding(
  game: BuildingGame,
  position: Position,
  mistake?: Misstep,
): Diagnosis<BuildingSpent, BuildingLoss> {
  const { loss, plan } = lossOf(game, position, mistake);
  const tried = tryAgainst(game, position, loss);
  const spent = mistake && spentBy(game, mistake, plan, loss);
  return {
    ...tried,
    spent,
    isUnseen: !!mistake && !!spent && !!plan && restsOnUnseen(mistake, spent, plan),
    loss: loss ?? { kind: "unproved", left: score(positionAfter(position, tried.attempt)) },
  };
}
