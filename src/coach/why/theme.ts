import { ACE, KING, rankOf } from "../../cards/card.ts";
import { cardOf } from "../route.ts";
import type { BuildingSpent } from "./building/facts.ts";
import type { Misstep } from "./facts.ts";
import { type ClearingGame, cardsMoved } from "./layout.ts";

/** The kind of thing that a mistake gave up. It rests on the move and the better one, never on the words. */
export type Theme =
  | "parent"
  | "cover"
  | "space"
  | "cell"
  | "sent-home"
  | "stock"
  | "missed-play"
  | "direction"
  | "ends"
  | "column"
  | "hold-back"
  | "partner"
  | "pass";

export function buildingTheme({ kind }: BuildingSpent): Theme {
  return kind === "stock-order" || kind === "passed" ? "stock" : kind;
}

/** Aces and Kings, and the only ranks that they can be played on. */
const END_RANKS = [ACE, ACE + 1, KING - 1, KING];

export function clearingTheme(game: ClearingGame, mistake: Misstep): Theme {
  const played = cardOf(mistake);
  if (game.family === "pairing") return played ? "partner" : "pass";
  if (!played) return "missed-play";
  const [instead] = cardsMoved(mistake.better);
  if (instead && rankOf(instead) === rankOf(played)) return "column";
  const isAtAnEnd = [played, instead ?? played].some((card) => END_RANKS.includes(rankOf(card)));
  if (isAtAnEnd && !game.rules.wraps) return "ends";
  return instead ? "direction" : "hold-back";
}
