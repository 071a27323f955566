import { gameOf } from "../../games/registry.ts";
import type { Leg } from "../route.ts";
import type { BuildingSpent } from "./building/facts.ts";
import { buildingMerits } from "./building/purpose.ts";
import type { ClearingSpent } from "./clearing/facts.ts";
import { pairingMerits, runMerits } from "./clearing/purpose.ts";
import type { Loss, Merits, Misstep } from "./facts.ts";
import { faceDownCards } from "./layout.ts";
import { markingHidden } from "./phrases.ts";
import { purposeInWords } from "./purpose-words.ts";

function meritsOf(mistake: Misstep, leg: Leg, loss: Loss, spent?: BuildingSpent | ClearingSpent): Merits {
  const game = gameOf(mistake.from);
  switch (game.family) {
    case "building":
      return buildingMerits(game, mistake, leg, {
        hasSpace: loss.kind === "stuck" && loss.wants.space && !loss.noSpace,
        isStockToBlame: spent?.kind === "stock-order",
      });
    case "run":
      return runMerits(game, mistake, leg, mistake.best);
    case "pairing":
      return pairingMerits(game, mistake, leg, mistake.best);
  }
}

/** Why the first move of the best line is better than a mistake, as a clause to follow "which": "empties a column". */
export function purposeOf(mistake: Misstep, loss: Loss, spent?: BuildingSpent | ClearingSpent): string {
  const [leg] = mistake.best;
  const merits = leg ? meritsOf(mistake, leg, loss, spent).filter((merit) => merit !== undefined) : [];
  return markingHidden(purposeInWords(merits), faceDownCards(mistake.from));
}
