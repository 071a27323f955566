import { type Card, KING, PACK, rankOf } from "../../cards/card.ts";
import { builds, liftRefusal } from "../../games/building/legality.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import {
  foundationOf,
  isCell,
  isColumn,
  isFoundation,
  type Position,
  pile,
  pileOf,
} from "../../games/position.ts";
import { score } from "../../games/referee.ts";
import { cardOf, goesHome, parentOf } from "../route.ts";
import { type Attempt, bestAttempt } from "./attempt.ts";
import { restsOnUnseen, spentBy } from "./building-spent.ts";
import { type Possible, sweepBuilding } from "./building-sweep.ts";
import { runsMoveFreely } from "./dependence.ts";
import type { BuildingLoss, BuildingSpent, Diagnosis, Ending, Misstep, Stuck, Whereabouts } from "./facts.ts";
import { sweepKlondike } from "./klondike-sweep.ts";
import { cardsUnder, coversOf, tableauOf, wantsOf } from "./layout.ts";
import { detourOf, type MissedPlan, missedPlan } from "./missed-plan.ts";

const LONGEST_ATTEMPT = 10;
const LONGEST_RESISTANCE = 30;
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
  return soonestFirst(position, cardsUnder(position, blocker)).find(
    (card) => turnOf(position, card) < SOON_WANTED,
  );
}

function headsRun(game: BuildingGame, position: Position, card: Card): boolean {
  return (
    runsMoveFreely(position) &&
    !liftRefusal(game, position, pileOf(position, card), cardsUnder(position, card).length)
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
  const covered = mistake && parentOf(mistake);
  const wasHomeward = plan?.denied && cardOf(plan.denied) === covered && goesHome(plan.denied);
  if (wasHomeward && covered && possible.moves(covered) && !possible.goesHome(covered))
    return { loss: { kind: "homeless", card: covered, under: cardOf(mistake) }, plan };
  if (card) {
    const detour = mistake && plan && detourOf(mistake, plan, possible);
    return { loss: { ...stuckCard(game, position, possible, card, mistake), detour }, plan };
  }
  const homeless = PACK.find((card) => !possible.goesHome(card));
  return { loss: homeless && { kind: "homeless", card: homeless } };
}

/** Falls as the card is uncovered, then as a place for it comes nearer, and then with any other progress. */
function distanceToShift(game: BuildingGame, position: Position, { card, wants }: Stuck): number {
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
  return place === "s" || place === "w" ? "stock" : "reserve";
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

/** The try at what a loss rules out, and where it ends. */
function tryAgainst(
  game: BuildingGame,
  position: Position,
  loss?: BuildingLoss,
): Attempt & { ending: Ending } {
  if (loss?.kind === "stuck") {
    const attempt = bestAttempt(position, LONGEST_ATTEMPT, (at) => distanceToShift(game, at, loss));
    return { ...attempt, ending: endingAt(game, attempt.end, loss) };
  }
  const attempt = bestAttempt(position, loss ? LONGEST_ATTEMPT : LONGEST_RESISTANCE, (at) =>
    clutter(game, at),
  );
  const card = loss?.kind === "homeless" && loss.card;
  const [by] = card ? coversOf(game, attempt.end, card) : [];
  return {
    ...attempt,
    ending: card && by ? { kind: "covered", card, by } : { kind: "stalled", left: score(attempt.end) },
  };
}

export function diagnoseBuilding(
  game: BuildingGame,
  position: Position,
  mistake?: Misstep,
): Diagnosis<BuildingSpent, BuildingLoss> {
  const { loss, plan } = lossOf(game, position, mistake);
  const { moves, end, ending } = tryAgainst(game, position, loss);
  const spent = mistake && spentBy(game, mistake, plan);
  return {
    spent,
    isUnseen: !!mistake && !!spent && !!plan && restsOnUnseen(mistake, spent, plan),
    loss: loss ?? { kind: "unproved", left: score(end) },
    attempt: moves,
    ending,
  };
}
