import { type Card, rankOf } from "../../../cards/card.ts";
import type { Move } from "../../../games/move.ts";
import { pile, pileOf, topCard } from "../../../games/position.ts";
import { arrival, cardOf } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import {
  type ClearingGame,
  cardsInPlay,
  cardsMoved,
  coversOf,
  faceDownCards,
  hostRanks,
  tableauOf,
} from "../layout.ts";
import type { ClearingSpent, Edge, Lead, Spares } from "./facts.ts";
import { pairingLeads, plainPairing } from "./pairing-leads.ts";
import type { FirstTurn } from "./sweep.ts";
import { isTwinChoice, lengthOf, spoiltRun, stepsTo, threadsOf } from "./thread.ts";

/** A cause that the player could see teaches more. */
const UNSEEN = 0.5;
const IN_VIEW = 1.5;
/** A card that the run chosen can still take was hardly passed over, unless it has only one rank to go on. */
const STILL_OPEN = 3;
const MOST_STEPS = 1;
/** That one card was cleared and not another is the last thing to say of a run. */
const BARE_CHOICE = 6;
/** A run that is only longer teaches less than one that opens the way for another. */
const ONLY_LONGER = 1;

/** Without a sweep, no card is known to wait. */
const UNTIMED: FirstTurn = () => 0;

/** What a mistake spent, with no word on where that leads. */
export function plainSpending(
  game: ClearingGame,
  mistake: Misstep,
  firstTurn: FirstTurn = UNTIMED,
): ClearingSpent {
  if (game.family === "pairing") return plainPairing(game, mistake, firstTurn);
  const [card] = cardsMoved(mistake.move);
  const playable = cardsMoved(mistake.better);
  const [rival] = playable;
  const tray = topCard(mistake.from, "w") as Card;
  const wait = rival && firstTurn(rival);
  if (!card) return { kind: "turn", playable, tray, wait };
  return rival ? { kind: "choice", tray, card, rival, wait } : { kind: "early", card };
}

function edgeOf(game: ClearingGame, { from, move, better }: Misstep): Edge | undefined {
  const hidden = faceDownCards(from);
  if (!better || move === "draw" || hidden.length === 0) return undefined;
  const turnedUp = (move: Move) => hidden.length - faceDownCards(arrival({ from, move })).length;
  const covered = (move: Move) =>
    Object.entries(game.rules.overlaps).filter(([, places]) =>
      cardsMoved(move).some((card) => places?.some((place) => place === pileOf(from, card))),
    ).length;
  const edges: Edge[] = [
    { kind: "turns-up", played: turnedUp(move), better: turnedUp(better) },
    { kind: "covers", played: covered(move), better: covered(better) },
  ];
  const edge = edges.find(({ played, better }) => played !== better);
  return edge && edge.better > edge.played ? edge : undefined;
}

function sparesOf(mistake: Misstep, card: Card | undefined): Spares {
  const isTwin = (other: Card) => !!card && other !== card && rankOf(other) === rankOf(card);
  return {
    inStock: pile(mistake.from, "s").filter(isTwin).length,
    onTable: tableauOf(mistake.from).filter(isTwin).length,
  };
}

function runLeads(game: ClearingGame, mistake: Misstep, firstTurn: FirstTurn): Lead[] {
  const { from } = mistake;
  const card = cardOf(mistake);
  const hidden = faceDownCards(from);
  const [spares, betterEdge] = [sparesOf(mistake, card), edgeOf(game, mistake)];
  return threadsOf(game, mistake, firstTurn).map((thread) => {
    const { when, run, opens, goal } = thread;
    const needs = hostRanks(game, rankOf(goal));
    const isOneCard = when === "now" && goal === run[1] && !opens;
    const isLastChance = isOneCard && needs.length === 1 && !isTwinChoice(mistake);
    const isStillOpen = when === "now" && !opens && card && firstTurn(goal) === 0 && !isLastChance;
    const isUnderBetter = opens && coversOf(game, from, opens.card).includes(run[1] as Card);
    const edge = isUnderBetter ? betterEdge : undefined;
    const isHost = when === "later" && run[run.indexOf(goal) - 1] === card;
    const hosts = isHost ? cardsInPlay(game, arrival(mistake), needs).length : undefined;
    return {
      spent: isOneCard
        ? plainSpending(game, mistake, firstTurn)
        : { kind: "run", card, thread, spares, hosts, edge },
      goal,
      isFar: stepsTo(game, thread, mistake) > MOST_STEPS,
      length:
        lengthOf(game, thread, mistake) +
        (hidden.includes(goal) ? UNSEEN : 0) +
        (isStillOpen ? STILL_OPEN : 0) -
        (edge && opens?.isLate ? IN_VIEW : 0),
    };
  });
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
export function leadsOf(game: ClearingGame, mistake: Misstep, firstTurn: FirstTurn = UNTIMED): Lead[] {
  const leads =
    game.family === "run" ? runLeads(game, mistake, firstTurn) : [...pairingLeads(game, mistake, firstTurn)];
  return leads.sort((a, b) => a.length - b.length);
}
