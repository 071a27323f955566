import { type Card, rankOf } from "../../../cards/card.ts";
import { topCard } from "../../../games/position.ts";
import { arrival, cardOf, type Leg, type Route } from "../../route.ts";
import type { Merit, Merits } from "../facts.ts";
import {
  type ClearingGame,
  cardsInPlay,
  cardsMoved,
  coversOf,
  hostRanks,
  partnerIn,
  tableauOf,
} from "../layout.ts";
import { runsOf } from "./thread.ts";

/** The first card that a route goes on to clear from under those that its first leg takes, and the leg that does. */
function firstDugOut(game: ClearingGame, leg: Leg, route: Route): [Card, Leg] | [] {
  const taken = cardsMoved(leg.move);
  for (const later of route.slice(1)) {
    const card = cardsMoved(later.move).find((card) =>
      coversOf(game, leg.from, card).some((cover) => taken.includes(cover)),
    );
    if (card) return [card, later];
  }
  return [];
}

/** The later run in which a route uses the card that the mistake played. */
function runSaving(mistake: Leg, leg: Leg, route: Route): (Merit & { kind: "links" }) | undefined {
  const card = cardOf(mistake);
  const run = runsOf(route)
    .slice(cardOf(leg) ? 1 : 0)
    .find((each) => card && each.slice(0, -1).includes(card));
  return card && run && { kind: "links", card, run };
}

function runGain(game: ClearingGame, leg: Leg, route: Route): Merit | undefined {
  const taken = cardOf(leg);
  const [run] = runsOf(route);
  if (!taken || !run) return undefined;
  if (run.length > 2) return { kind: "runs", run };
  const [card] = firstDugOut(game, leg, route);
  if (!card) return { kind: "takes", card: taken };
  return { kind: coversOf(game, leg.from, card).length === 1 ? "frees" : "digs", card };
}

export function runMerits(game: ClearingGame, mistake: Leg, leg: Leg, route: Route): Merits {
  const [card, played] = [cardOf(leg), cardOf(mistake)];
  const isTwin = card && played && rankOf(card) === rankOf(played);
  if (card && !isTwin) {
    const chances = cardsInPlay(game, leg.from, hostRanks(game, card)).length;
    const ofRank = tableauOf(leg.from).filter((other) => rankOf(other) === rankOf(card));
    if (chances <= ofRank.length) return [{ kind: "last-chance", card, chances }, undefined];
  }
  const saving = isTwin ? undefined : runSaving(mistake, leg, route);
  // The explanation spells out a later run already, and a second would be one too many.
  return card && saving
    ? [runGain(game, leg, route), { kind: "waits", card: saving.card }]
    : [runGain(game, leg, route), saving];
}

/** The other partners that a route has for the cards that the mistake removed. */
function pairingSavings(mistake: Leg, leg: Leg, route: Route): Merit[] {
  const pair = cardsMoved(mistake.move);
  return pair.flatMap((card) => {
    const partner = partnerIn(route, card);
    const isSaved = partner && !pair.includes(partner) && !cardsMoved(leg.move).includes(card);
    return isSaved ? [{ kind: "saves", card, for: partner } as const] : [];
  });
}

function pairingGain(game: ClearingGame, leg: Leg, route: Route): Merit | undefined {
  if (leg.move === "draw") return undefined;
  const taken = cardsMoved(leg.move).find((card) => tableauOf(leg.from).includes(card));
  const [dugOut] = firstDugOut(game, leg, route);
  if (taken) return dugOut ? { kind: "digs", card: dugOut } : { kind: "takes", card: taken };
  const uncovered = topCard(arrival(leg), "w");
  return uncovered && { kind: "brings-up", card: uncovered };
}

export function pairingMerits(game: ClearingGame, mistake: Leg, leg: Leg, route: Route): Merits {
  const [saving, other] = pairingSavings(mistake, leg, route);
  return other ? [saving, other] : [pairingGain(game, leg, route), saving];
}
