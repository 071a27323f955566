import { pile, topCard } from "../../games/position.ts";
import { legalMoves } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import { ownReason, reasonFor } from "../reason.ts";
import { cardsOf, type Leg, type Route } from "../route.ts";

function lookingPurpose({ from }: Leg): string {
  const game = gameOf(from);
  if (legalMoves(from).length === 1) return "is the only move";
  if (game.family === "run") return "saves the table’s cards for a better run";
  if (!topCard(from, "s")) return "starts another pass";
  if (game.family === "building" && game.rules.redeals < Infinity)
    return from.redeals < game.rules.redeals ? "goes on through the stock" : "shows more cards";
  const isFree = game.family === "building" && game.rules.draw > 1 && pile(from, "w").length % 3 === 0;
  return isFree ? "shows more cards before a play regroups the stock" : "shows more cards";
}

function lonePurpose(leg: Leg): string {
  switch (gameOf(leg.from).family) {
    case "building":
      return "brings a card into play";
    case "spider":
      return "tidies the table";
    case "run":
      return "clears a card before the stock is turned";
    case "pairing":
      return cardsOf(leg).length === 1 ? "needs no partner" : "uses a pair while it is there";
  }
}

/** What the first move of a route is for. The route ends at the first card that it shows, so none of those is named. */
export function purposeInView(route: Route): string {
  const [leg, ...ahead] = route as [Leg, ...Leg[]];
  const isLast = ahead.every(({ move }) => move === "draw");
  if (!isLast) return reasonFor(leg, ahead);
  return leg.move === "draw" ? lookingPurpose(leg) : (ownReason(leg, ahead) ?? lonePurpose(leg));
}
