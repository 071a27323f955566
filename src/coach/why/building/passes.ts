import { topCard } from "../../../games/position.ts";
import { countsPasses, gameOf } from "../../../games/registry.ts";
import { cardOf, isTakeBack, type Leg } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { liesInColumn } from "../layout.ts";
import { deniedLeg } from "./conflict.ts";
import type { Homeless, Passes } from "./facts.ts";
import type { Possible } from "./sweep.ts";

// With limited passes a game can be lost in the stock and the waste, though every column could be cleared.

/** Of a draw. Nothing unless passes are limited. */
export function passesAt({ from }: Leg): Passes | undefined {
  if (!countsPasses(gameOf(from))) return undefined;
  const isRedeal = !topCard(from, "s");
  return { isRedeal, left: from.redeals - Number(isRedeal) };
}

/** The card of the stock or the waste that a mistake passed or shut out, if it can now never go home. */
export function lostInDeck(mistake: Misstep, possible: Possible): Homeless | undefined {
  const denied = countsPasses(gameOf(mistake.from)) && deniedLeg(mistake, mistake.best);
  const card = denied && !isTakeBack(denied) && cardOf(denied);
  if (!card || liesInColumn(mistake.from, card) || possible.goesHome(card)) return undefined;
  return { kind: "homeless", card };
}
