import { type Card, rankOf } from "../../../cards/card.ts";
import { addsUp, type PairingGame } from "../../../games/pairing/family.ts";
import { isColumn, pile, pileOf, topCard } from "../../../games/position.ts";
import { arrival, cardsOf, type Leg, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import {
  cardsBeneath,
  cardsMoved,
  coversOf,
  liesInColumn,
  partnerIn,
  tableauOf,
  talonOf,
} from "../layout.ts";
import type { FirstTurn } from "./clearances.ts";
import { deadlockOf, vagueness } from "./deadlock.ts";
import type { ClearingSpent, Delay, Dig, Lead } from "./facts.ts";
import { usableHosts } from "./supply.ts";

/** For what a partner was wanted, where that does not lead to the stranded card. */
const ANY_GOAL = 4;
/** A deadlock shows the whole of the loss, whichever card is blamed. */
const DEADLOCK = 0.5;
/** For each of its cards that cannot be named. */
const UNNAMED = 0.25;

/** For a card whose loss is proved to do no harm by itself. */
const HARMLESS = 5;

/** Without a sweep, no card is known to wait. */
const UNTIMED: FirstTurn = () => 0;

function takenFromStock(leg: Leg): Card | undefined {
  const top = topCard(leg.from, "s");
  return leg.move === "draw" || cardsOf(leg).includes(top as Card) ? top : undefined;
}

/**
 * What a route gains from removing some cards of the stock or waste: each card behind them that it goes back for,
 * those with a partner in the pyramid first. Were they still there, they would lie on it.
 */
export function digsAfter(route: Route, removed: readonly Card[]): Dig[] {
  const [leg, ...rest] = route.slice(route.findIndex((each) => cardsOf(each).includes(removed[0] as Card)));
  if (!leg || removed.every((card) => liesInColumn(leg.from, card))) return [];
  const order = talonOf(leg.from);
  const place = Math.max(...removed.map((card) => order.indexOf(card)));
  const behind = order.slice(0, place).filter((card) => !removed.includes(card));
  const digs = rest.flatMap(({ from, move }, index): Dig[] => {
    const card = cardsMoved(move).find((each) => behind.includes(each) && each === topCard(from, "w"));
    const pass = [leg, ...rest.slice(0, index + 1)].filter(
      (earlier) => earlier.from.redeals === from.redeals,
    );
    const isPast =
      from.redeals === leg.from.redeals ||
      pass.some((earlier) => order.indexOf(takenFromStock(earlier) as Card) > place);
    if (!card || !isPast) return [];
    return [
      {
        blocker: order[place] as Card,
        card,
        partner: partnerIn(route, card),
        isNext: card === behind.at(-1),
        isLastPass: from.redeals === 0,
      },
    ];
  });
  const worth = ({ partner }: Dig) => (partner ? 1 + Number(liesInColumn(leg.from, partner)) : 0);
  // A blocker of the same rank would serve as well as the card under it.
  return digs
    .filter((dig) => worth(dig) && rankOf(dig.card) !== rankOf(dig.blocker))
    .sort((a, b) => worth(b) - worth(a));
}

function orderBeside(talon: readonly Card[], cards: readonly Card[], spent: Card): Delay["order"] {
  const others = talon.filter((card) => card === spent || cards.includes(card));
  if (others.length < 2) return undefined;
  return others[0] === spent ? "later" : others.at(-1) === spent ? "earlier" : undefined;
}

/** The first pair that the best line made, in the same pass, of a card under this one and one that is turned before its other partners. */
function missedBehind(
  game: PairingGame,
  { from, best }: Misstep,
  card: Card,
  spent: Card,
  others: readonly Card[],
): Delay["missed"] {
  const order = talonOf(from);
  const [start, end] = [order.indexOf(spent), order.findIndex((each) => others.includes(each))];
  const [between, beneath] = [
    start < 0 ? [] : order.slice(start + 1, Math.max(end, 0)),
    cardsBeneath(game, from, card),
  ];
  const [own, ...later] = best.slice(best.findIndex((leg) => cardsOf(leg).includes(card)));
  for (const pair of later.filter((leg) => leg.from.redeals === own?.from.redeals).map(cardsOf)) {
    const [turned, partner] = [between, beneath].map((cards) => pair.find((each) => cards.includes(each)));
    if (turned && partner) return { card: turned, partner };
  }
  return undefined;
}

function delayOf(game: PairingGame, mistake: Misstep, card: Card, spent: Card, firstTurn: FirstTurn): Delay {
  const position = arrival(mistake);
  const passesLeft = position.redeals - firstTurn(card);
  const inBest = mistake.best.find((leg) => cardsOf(leg).includes(card))?.from.redeals ?? 0;
  const isLater = passesLeft >= 0 && passesLeft < inBest;
  const hosts = usableHosts(game, position, [card]);
  const stock = pile(position, "s").toReversed();
  const next = stock.find((each) => hosts.includes(each));
  const outside = hosts.filter((host) => !liesInColumn(position, host));
  return {
    kind: "delay",
    order: orderBeside(talonOf(mistake.from), hosts, spent),
    next: next && { card: next, depth: stock.indexOf(next) },
    outside,
    missed: missedBehind(game, mistake, card, spent, outside),
    inside: hosts.length - outside.length,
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
  const spent = {
    kind: "partner",
    card,
    partner,
    pile: where,
    isNext: cardsMoved(mistake.better).includes(card),
  } as const;
  const rival = partnerIn(best, partner);
  if (!rival || rival === card) return spent;
  if (!liesInColumn(from, rival)) return { ...spent, rival, dig: digsAfter(best, [rival])[0] };
  const after = arrival(mistake);
  return {
    ...spent,
    rival,
    plight: deadlockOf(game, after, rankOf(rival)) ?? delayOf(game, mistake, rival, partner, firstTurn),
  };
}

function turnSpent({ better, best }: Misstep): ClearingSpent & { readonly kind: "turn" } {
  const playable = cardsMoved(better);
  return { kind: "turn", playable, dig: digsAfter(best, playable)[0] };
}

/** What a mistake spent, with no word on where that leads. A card of the pyramid that went without is the most to the point. */
export function plainPairing(game: PairingGame, mistake: Misstep): ClearingSpent {
  const spendings = cardsMoved(mistake.move).map((partner) => partnerSpent(game, mistake, partner, UNTIMED));
  return spendings.find((spent) => "plight" in spent) ?? spendings[0] ?? turnSpent(mistake);
}

/** The dig that finds a card its partner, or else one of the cards on it. */
const digFor = (digs: readonly Dig[], goal: Card, covers: readonly Card[]) =>
  digs.find(({ partner }) => partner === goal) ??
  digs.find(({ partner }) => partner && covers.includes(partner));

function* partnerLeads(
  game: PairingGame,
  mistake: Misstep,
  partner: Card,
  firstTurn: FirstTurn,
  isHarmless: boolean,
): Generator<Lead> {
  const { from } = mistake;
  const spent = partnerSpent(game, mistake, partner, firstTurn);
  if (spent.kind !== "partner") return;
  const { rival, dig, plight } = spent;
  const digs = rival && dig ? digsAfter(mistake.best, [rival]) : [];
  const locked =
    plight?.kind === "deadlock" &&
    DEADLOCK + UNNAMED * vagueness(plight) + (plight.card === rival ? 0 : UNNAMED);
  for (const goal of tableauOf(from)) {
    const covers = coversOf(game, from, goal);
    const depth = covers.length / 10;
    const lead = (length: number, told = spent) => ({
      spent: told,
      goal,
      length: Math.min(length, locked || length) + (isHarmless ? HARMLESS : 0),
    });
    const needed = digFor(digs, goal, covers);
    if (rival === goal) yield lead(depth);
    else if (rival && covers.includes(rival)) yield lead(1 + depth, { ...spent, over: goal });
    else if (needed) yield lead((needed.partner === goal ? 1.25 : 2.25) + depth, { ...spent, dig: needed });
    else if (addsUp(goal, partner)) yield lead(1.5 + depth);
    else if (rival) yield lead(ANY_GOAL + (dig || plight ? 0 : 1));
  }
}

function* everyLead(
  game: PairingGame,
  mistake: Misstep,
  spare: readonly Card[],
  firstTurn: FirstTurn,
): Generator<Lead> {
  const { from, move } = mistake;
  for (const partner of cardsMoved(move))
    yield* partnerLeads(game, mistake, partner, firstTurn, spare.includes(partner));
  if (move !== "draw") return;
  const spent = turnSpent(mistake);
  const digs = digsAfter(mistake.best, spent.playable);
  for (const goal of tableauOf(from)) {
    const covers = coversOf(game, from, goal);
    const [dig, depth] = [digFor(digs, goal, []), covers.length / 10];
    if (spent.playable.includes(goal)) yield { spent: { ...spent, dig: undefined }, goal, length: 0 };
    else if (dig) yield { spent: { ...spent, dig }, goal, length: 0.75 + depth };
    else if (spent.playable.some((card) => covers.includes(card)))
      yield { spent: { ...spent, over: goal }, goal, length: 1 + depth };
  }
}

/** The shortest first. `spare` are the cards removed whose loss does no harm by itself. */
export function pairingLeads(
  game: PairingGame,
  mistake: Misstep,
  spare: readonly Card[],
  firstTurn = UNTIMED,
): Lead[] {
  return [...everyLead(game, mistake, spare, firstTurn)].sort((a, b) => a.length - b.length);
}
