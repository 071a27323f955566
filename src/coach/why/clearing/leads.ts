import { type Card, rankOf } from "../../../cards/card.ts";
import type { Move } from "../../../games/move.ts";
import { isColumn, type Position, pile, pileOf, topCard } from "../../../games/position.ts";
import { arrival, cardOf } from "../../route.ts";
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
import { type FirstTurn, isTwinChoice, lengthOf, threadsOf } from "./thread.ts";

/** A way to tell what a mistake spent that ends at a card which it may have stranded. */
export interface Lead {
  readonly spent: ClearingSpent;
  readonly goal: Card;
  /** How much it asks of its reader. The unit is one more card to name. */
  readonly length: number;
}

/** A cause that the player could see teaches more. */
const UNSEEN = 0.5;
/** A card that the run chosen can still take was hardly passed over, unless it has only one rank to go on. */
const STILL_OPEN = 3;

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

function* pairingLeads(game: ClearingGame, mistake: Misstep): Generator<Lead> {
  const { from, move, best } = mistake;
  const playable = cardsMoved(mistake.better);
  for (const goal of tableauOf(from)) {
    const covers = coversOf(game, from, goal);
    const depth = covers.length / 10;
    const mate = partnerIn(best, goal);
    if (move === "draw") {
      if (playable.includes(goal)) yield { spent: { kind: "turn", playable }, goal, length: 0 };
      if (playable.some((card) => covers.includes(card)))
        yield { spent: { kind: "turn", playable, over: goal }, goal, length: 1 + depth };
    }
    for (const partner of cardsMoved(move)) {
      const spent = partnerSpent(mistake, partner);
      const rival = partnerIn(best, partner);
      if (spent.kind !== "partner" || rival === spent.card) continue;
      if (rival === goal) yield { spent: { ...spent, rival }, goal, length: depth };
      else if (rival && covers.includes(rival))
        yield { spent: { ...spent, rival, over: goal }, goal, length: 1 + depth };
      else if (rival && mate && liesOver(game, from, rival, mate))
        yield { spent: { ...spent, rival, over: mate }, goal, length: 1.25 + depth };
      else if (hostRanks(game, rankOf(goal)).includes(rankOf(partner)))
        yield { spent, goal, length: 1.5 + depth };
    }
  }
}

/** The shortest first. */
export function leadsOf(game: ClearingGame, mistake: Misstep, firstTurn: FirstTurn = () => 0): Lead[] {
  const leads = game.family === "run" ? runLeads(game, mistake, firstTurn) : [...pairingLeads(game, mistake)];
  return leads.sort((a, b) => a.length - b.length);
}
