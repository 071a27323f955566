import { gameOf } from "../../games/registry.ts";
import type { Leg, Route } from "../route.ts";
import { buildingMerits } from "./building-purpose.ts";
import { pairingMerits, runMerits } from "./clearing-purpose.ts";
import type { Merits } from "./facts.ts";
import { faceDownCards } from "./layout.ts";
import { markingHidden } from "./phrases.ts";
import { purposeInWords } from "./purpose-words.ts";

function meritsOf(mistake: Leg, leg: Leg, route: Route): Merits {
  const game = gameOf(mistake.from);
  switch (game.family) {
    case "building":
      return buildingMerits(game, mistake, leg, route);
    case "run":
      return runMerits(game, mistake, leg, route);
    case "pairing":
      return pairingMerits(game, mistake, leg, route);
  }
}

/** Why the first move of a route is better than a mistake, as a clause to follow "which": "empties a column". */
export function purposeOf(mistake: Leg, route: Route): string {
  const [leg] = route;
  const merits = leg ? meritsOf(mistake, leg, route).filter((merit) => merit !== undefined) : [];
  return markingHidden(purposeInWords(merits), faceDownCards(mistake.from));
}
