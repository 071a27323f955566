import type { Position } from "../../games/position.ts";
import { hidesCards } from "../../games/referee.ts";
import { settings } from "../storage/settings.ts";
import { faceDownIn } from "../table/scene.ts";

/** Whether the coach can see something that the player cannot. */
export function hasHiddenCards(position: Position): boolean {
  return hidesCards(position) || faceDownIn(position, "s", settings.value.stockFaceDown) > 0;
}
