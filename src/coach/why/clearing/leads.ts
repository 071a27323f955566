import { type Card, rankOf } from "../../../cards/card.ts";
import type { Move } from "../../../games/move.ts";
import { addsUp } from "../../../games/pairing/family.ts";
import { isColumn, type Position, pile, pileOf, topCard } from "../../../games/position.ts";
import { arrival, cardOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import {
  type ClearingGame,
  cardsInPlay,
  cardsMoved,
  coversOf,
  faceDownCards,
  hostRanks,
  partnerIn,
  tableauOf,
} from "../layout.ts";
import type { ClearingSpent } from "./facts.ts";
import { type FirstTurn, isTwinChoice, lengthOf, spoiltRun, stepsTo, threadsOf } from "./thread.ts";

/** A way to tell what a mistake spent that ends at a card which it may have stranded. */
export interface Lead {
  readonly spent: ClearingSpent;
  readonly goal: Card;
  /** How much it asks of its reader. The unit is one more card to name. */
  readonly length: number;
  /** Whether so many cards lie between the move and the goal that a reader would lose the way. */
  readonly isFar?: boolean;
}

/** A cause that the player could see teaches more. */
const UNSEEN = 0.5;
/** A card that the run chosen can still take was hardly passed over, unless it has only one rank to go on. */
const STILL_OPEN = 3;
const MOST_STEPS = 1;
/** For what a partner was wanted, where that does not lead to the stranded card. */
const ANY_GOAL = 4;
/** That one card was cleared and not another is the last thing to say of a run. */
const BARE_CHOICE = 6;
/** A run that is only longer teaches less than one that opens the way for another. */
const ONLY_LONGER = 1;

function partnerSpent({ from, move, best }: Misstep, partner: Card): ClearingSpent {
  const card = cardsMoved(move).find((other) => other !== partner);
  if (!card) return { kind: "early", card: partner };
  const place = pileOf(from, card);
  const isOnTable = (each: Card | undefined) => !each || isColumn(pileOf(from, each));
  return {
    kind: "partner",
    card,
    partner,
    pile: isColumn(place) ? undefined : place === "s" ? "stock" : "waste",
    thinsStock: cardsMoved(move).every((each) => isOnTable(each) && !isOnTable(partnerIn(best, each))),
  };
}

/** What a mistake spent, with no word on where that leads. */
export function plainSpending(game: ClearingGame, mistake: Misstep): ClearingSpent {
  const [card] = cardsMoved(mistake.move);
  const playable = cardsMoved(mistake.better);
  const tray = game.family === "run" ? topCard(mistake.from, "w") : undefined;
  if (!card) return { kind: "turn", playable, tray };
  if (!tray) return partnerSpent(mistake, card);
  return playable[0] ? { kind: "choice", tray, card, rival: playable[0] } : { kind: "early", card };
}

/** How many face-down cards a mistake turns up and how many the better move does, if that is more. */
function fewerTurnedUp({ from, move, better }: Misstep): [number, number] | undefined {
  const turnedUp = (move: Move) => faceDownCards(from).length - faceDownCards(arrival({ from, move })).length;
  return better && turnedUp(better) > turnedUp(move) ? [turnedUp(move), turnedUp(better)] : undefined;
}

function runLeads(game: ClearingGame, mistake: Misstep, firstTurn: FirstTurn): Lead[] {
  const card = cardOf(mistake);
  const isLast = card !== undefined && cardsInPlay(game, mistake.from, [rankOf(card)]).length === 1;
  const hidden = faceDownCards(mistake.from);
  const turnsUp = fewerTurnedUp(mistake);
  return threadsOf(game, mistake, firstTurn).map((thread) => {
    const { when, run, opens, goal } = thread;
    const isOneCard = when === "now" && goal === run[1] && !opens;
    const isLastChance = isOneCard && hostRanks(game, rankOf(goal)).length === 1 && !isTwinChoice(mistake);
    const isStillOpen = when === "now" && !opens && card && firstTurn(goal) === 0 && !isLastChance;
    return {
      spent: isOneCard
        ? plainSpending(game, mistake)
        : { kind: "run", card, isLast, thread, turnsUp: when === "now" ? turnsUp : undefined },
      goal,
      isFar: stepsTo(game, thread, mistake) > MOST_STEPS,
      length:
        lengthOf(game, thread, mistake) +
        (hidden.includes(goal) ? UNSEEN : 0) +
        (isStillOpen ? STILL_OPEN : 0),
    };
  });
}

/** In the pyramid, or straight on top of it in the waste. */
function liesOver(game: ClearingGame, position: Position, card: Card, under: Card): boolean {
  const waste = pile(position, "w");
  if (waste.includes(under)) return waste[waste.indexOf(under) + 1] === card;
  return isColumn(pileOf(position, under)) && coversOf(game, position, under).includes(card);
}

/** The card of the waste that a route plays from under another, without turning the stock between them. */
function freedInWaste(route: Route, card: Card): Card | undefined {
  const [leg, ...rest] = route.slice(route.findIndex(({ move }) => cardsMoved(move).includes(card)));
  const top = leg && !isColumn(pileOf(leg.from, card)) ? topCard(arrival(leg), "w") : undefined;
  const next = rest.find(({ move }) => move === "draw" || (top && cardsMoved(move).includes(top)));
  return next && next.move !== "draw" ? top : undefined;
}

/** From one card of the pair removed, by way of the other partner that the best line gave it. */
function* partnerLeads(game: ClearingGame, mistake: Misstep, partner: Card): Generator<Lead> {
  const { from, best } = mistake;
  const [spent, rival] = [partnerSpent(mistake, partner), partnerIn(best, partner)];
  if (spent.kind !== "partner" || rival === spent.card) return;
  const freed = rival && freedInWaste(best, rival);
  const inWaste = freed || !spent.thinsStock ? { ...spent, rival, over: freed, isInWaste: true } : spent;
  for (const goal of tableauOf(from)) {
    const covers = coversOf(game, from, goal);
    const depth = covers.length / 10;
    const mate = partnerIn(best, goal);
    if (rival === goal) yield { spent: { ...spent, rival }, goal, length: depth };
    else if (rival && covers.includes(rival))
      yield { spent: { ...spent, rival, over: goal }, goal, length: 1 + depth };
    else if (rival && mate && liesOver(game, from, rival, mate)) {
      const isInWaste = !isColumn(pileOf(from, mate));
      yield { spent: { ...spent, rival, over: mate, isInWaste }, goal, length: 1.25 + depth };
    } else if (addsUp(goal, partner)) yield { spent, goal, length: 1.5 + depth };
    else if (rival) yield { spent: inWaste, goal, length: ANY_GOAL };
  }
}

function* pairingLeads(game: ClearingGame, mistake: Misstep): Generator<Lead> {
  const { from, move } = mistake;
  for (const partner of cardsMoved(move)) yield* partnerLeads(game, mistake, partner);
  const playable = cardsMoved(mistake.better);
  for (const goal of move === "draw" ? tableauOf(from) : []) {
    const covers = coversOf(game, from, goal);
    if (playable.includes(goal)) yield { spent: { kind: "turn", playable }, goal, length: 0 };
    if (playable.some((card) => covers.includes(card)))
      yield { spent: { kind: "turn", playable, over: goal }, goal, length: 1 + covers.length / 10 };
  }
}

/** The lead that best shows how a run was spoilt, for a loss that lies too far on to be followed to its cards. */
export function plainestRun(leads: readonly Lead[]): Lead | undefined {
  const cost = ({ spent, length }: Lead) => {
    if (spent.kind !== "run") return length + (spent.kind === "turn" ? 2 * ONLY_LONGER : BARE_CHOICE);
    const { thread } = spent;
    if (spoiltRun(thread)) return length;
    return length + (thread.run.length - 1 > thread.instead ? ONLY_LONGER : BARE_CHOICE);
  };
  return leads.toSorted((a, b) => cost(a) - cost(b))[0];
}

/** The shortest first. */
export function leadsOf(game: ClearingGame, mistake: Misstep, firstTurn: FirstTurn = () => 0): Lead[] {
  const leads = game.family === "run" ? runLeads(game, mistake, firstTurn) : [...pairingLeads(game, mistake)];
  return leads.sort((a, b) => a.length - b.length);
}
