import type { Card } from "../../cards/card.ts";
import { freeCards, placesOver } from "../../games/overlap.ts";
import type { PairingGame } from "../../games/pairing/family.ts";
import { type Column, isColumn, pile, pileOf } from "../../games/position.ts";
import { isWon } from "../../games/referee.ts";
import { arrival, cardsOf, type Leg, type Route } from "../route.ts";
import { type Account, type Accounts, TURNING_THE_STOCK } from "./goal.ts";

const FEWEST_IN_A_RUN = 3;

const isDraw = (leg: Leg | undefined) => leg?.move === "draw";

/** The accounts of the moves in Golf and TriPeaks, where a stage is a run with the draws before it, or a few short ones. */
export function runAccounts(route: Route): Accounts {
  return (from, to) => {
    const legs = route.slice(from, to);
    const cards = legs.flatMap(cardsOf);
    const [card] = cards;
    const count = cards.length;
    if (!card) return [TURNING_THE_STOCK];
    const endsARun = !isDraw(legs.at(-1)) && (to === route.length || isDraw(route[to]));
    if (!endsARun) return [];
    const isOneRun = !legs.slice(-count).some(isDraw);
    if (isOneRun && count > 1) {
      return [{ goal: { kind: "run", card, count }, weakness: count < FEWEST_IN_A_RUN ? 1 : 0 }];
    }
    const hidesARun = legs.some(
      (_, index) =>
        index + FEWEST_IN_A_RUN <= legs.length && !legs.slice(index, index + FEWEST_IN_A_RUN).some(isDraw),
    );
    return hidesARun ? [] : [{ goal: { kind: "pick-off", card, count }, weakness: count * 0.75 }];
  };
}

const tableCardsOf = (leg: Leg) => cardsOf(leg).filter((card) => isColumn(pileOf(leg.from, card)));

/** The accounts of the moves in Pyramid. */
export function pairingAccounts({ rules: { overlaps }, columns }: PairingGame, route: Route): Accounts {
  const freedBy = route.map((leg) => {
    const before = freeCards(overlaps, leg.from, columns);
    return freeCards(overlaps, arrival(leg), columns).filter((card) => !before.includes(card));
  });
  const removed = route.map(tableCardsOf);
  return (from, to) => {
    const last = route[to - 1] as Leg;
    const removals = removed.slice(from, to).filter((_, index) => !isDraw(route[from + index]));
    const cards = removals.flat();
    if (cards.length === 0) return [TURNING_THE_STOCK];
    if (removed[to - 1]?.length === 0) return [];
    if (isWon(arrival(last))) {
      return [
        { goal: { kind: "clear-last", cards, card: cards[0] }, weakness: Math.max(0, cards.length - 4) },
      ];
    }
    const uncovering = (card: Card): Account => {
      const start = (route[from] as Leg).from;
      const covers = placesOver(overlaps, pileOf(start, card) as Column).flatMap((place) =>
        pile(start, place),
      );
      const idle = removals.filter((pair) => !pair.some((one) => covers.includes(one)));
      return { goal: { kind: "uncover", card }, weakness: idle.length };
    };
    const removing: Account = {
      goal: { kind: "remove", cards, card: cards[0] },
      weakness: 0.5 + cards.length,
    };
    return [...(freedBy[to - 1] ?? []).map(uncovering), removing];
  };
}
