import { type Card, rankOf } from "../../../cards/card.ts";
import { addsUp, type PairingGame } from "../../../games/pairing/family.ts";
import { isColumn, type Position, pile, pileOf } from "../../../games/position.ts";
import type { Leg } from "../../route.ts";
import { arrival, cardsOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { cardsBeneath, cardsMoved, coversOf, partnerIn, tableauOf } from "../layout.ts";
import { deadlockOf, vagueness } from "./deadlock.ts";
import type { ClearingSpent, Delay, Dig, Lead } from "./facts.ts";
import { usableHosts } from "./supply.ts";
import type { FirstTurn } from "./sweep.ts";

/** For what a partner was wanted, where that does not lead to the stranded card. */
const ANY_GOAL = 4;
/** A deadlock shows the whole of the loss, whichever card is blamed. */
const DEADLOCK = 0.5;
/** For each of its cards that cannot be named. */
const UNNAMED = 0.25;

const isInPyramid = (position: Position, card: Card) => isColumn(pileOf(position, card));

/**
 * What a route gains from removing some cards of the stock or waste: the first card behind them that it pairs with one
 * of the pyramid before the waste is turned over, or else the first that it removes at all.
 */
export function digAfter(route: Route, removed: readonly Card[]): Dig | undefined {
  const [leg, ...rest] = route.slice(route.findIndex((each) => cardsOf(each).includes(removed[0] as Card)));
  if (!leg || removed.every((card) => isInPyramid(leg.from, card))) return undefined;
  const waste = pile(arrival(leg), "w");
  const end = rest.findIndex(({ from, move }) => move === "draw" && pile(from, "s").length === 0);
  const isLater = leg.from.redeals < (route[0] as Leg).from.redeals;
  const digs = rest.slice(0, end < 0 ? undefined : end).flatMap((later) =>
    cardsOf(later)
      .filter((card) => waste.includes(card))
      .map((card) => ({ card, partner: partnerIn(route, card), isNext: card === waste.at(-1), isLater })),
  );
  return (
    digs.find(({ partner }) => partner && isInPyramid(leg.from, partner)) ??
    digs.find(({ partner }) => partner)
  );
}

function delayOf(game: PairingGame, mistake: Misstep, card: Card, firstTurn: FirstTurn): Delay {
  const position = arrival(mistake);
  const passesLeft = position.redeals - firstTurn(card);
  const inBest = mistake.best.find((leg) => cardsOf(leg).includes(card))?.from.redeals ?? 0;
  const isLater = passesLeft >= 0 && passesLeft < inBest;
  const hosts = usableHosts(game, position, [card]);
  const stock = pile(position, "s").toReversed();
  const next = stock.find((each) => hosts.includes(each));
  const inside = hosts.filter((host) => isInPyramid(position, host)).length;
  return {
    kind: "delay",
    next: next && { card: next, depth: stock.indexOf(next) },
    outside: hosts.length - inside,
    inside,
    buries: cardsBeneath(game, position, card).length,
    isFree: coversOf(game, position, card).length === 0,
    pass: isLater ? (passesLeft === 0 ? "last" : "next") : undefined,
  };
}

/** One card of the pair removed, with the other partner that the best line gave it. */
function partnerSpent(
  game: PairingGame,
  mistake: Misstep,
  partner: Card,
  firstTurn: FirstTurn,
): ClearingSpent {
  const { from, move, best } = mistake;
  const card = cardsMoved(move).find((other) => other !== partner);
  if (!card) return { kind: "early", card: partner };
  const place = pileOf(from, card);
  const where = isColumn(place) ? undefined : place === "s" ? "stock" : "waste";
  const spent = { kind: "partner", card, partner, pile: where } as const;
  const rival = partnerIn(best, partner);
  if (!rival || rival === card) return spent;
  if (!isInPyramid(from, rival)) return { ...spent, rival, dig: digAfter(best, [rival]) };
  const after = arrival(mistake);
  return {
    ...spent,
    rival,
    plight: deadlockOf(game, after, rankOf(rival)) ?? delayOf(game, mistake, rival, firstTurn),
  };
}

function turnSpent({ better, best }: Misstep): ClearingSpent & { readonly kind: "turn" } {
  const playable = cardsMoved(better);
  return { kind: "turn", playable, dig: playable.length > 0 ? digAfter(best, playable) : undefined };
}

/** What a mistake spent, with no word on where that leads. A card of the pyramid that went without is the most to the point. */
export function plainPairing(game: PairingGame, mistake: Misstep, firstTurn: FirstTurn): ClearingSpent {
  const spendings = cardsMoved(mistake.move).map((partner) =>
    partnerSpent(game, mistake, partner, firstTurn),
  );
  return spendings.find((spent) => "plight" in spent) ?? spendings[0] ?? turnSpent(mistake);
}

function* partnerLeads(
  game: PairingGame,
  mistake: Misstep,
  partner: Card,
  firstTurn: FirstTurn,
): Generator<Lead> {
  const { from } = mistake;
  const spent = partnerSpent(game, mistake, partner, firstTurn);
  if (spent.kind !== "partner") return;
  const { rival, dig, plight } = spent;
  const locked =
    plight?.kind === "deadlock" &&
    DEADLOCK + UNNAMED * vagueness(plight) + (plight.card === rival ? 0 : UNNAMED);
  for (const goal of tableauOf(from)) {
    const covers = coversOf(game, from, goal);
    const depth = covers.length / 10;
    const lead = (length: number, told = spent) => ({
      spent: told,
      goal,
      length: Math.min(length, locked || length),
    });
    if (rival === goal) yield lead(depth);
    else if (rival && covers.includes(rival)) yield lead(1 + depth, { ...spent, over: goal });
    else if (dig?.partner && [goal, ...covers].includes(dig.partner)) yield lead(1.25 + depth);
    else if (addsUp(goal, partner)) yield lead(1.5 + depth);
    else if (rival) yield lead(ANY_GOAL + (dig || plight ? 0 : 1));
  }
}

export function* pairingLeads(game: PairingGame, mistake: Misstep, firstTurn: FirstTurn): Generator<Lead> {
  const { from, move } = mistake;
  for (const partner of cardsMoved(move)) yield* partnerLeads(game, mistake, partner, firstTurn);
  if (move !== "draw") return;
  const spent = turnSpent(mistake);
  for (const goal of tableauOf(from)) {
    const covers = coversOf(game, from, goal);
    if (spent.playable.includes(goal)) yield { spent, goal, length: 0 };
    if (spent.playable.some((card) => covers.includes(card)))
      yield { spent: { ...spent, over: goal }, goal, length: 1 + covers.length / 10 };
  }
}
