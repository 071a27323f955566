import type { Card } from "../../../cards/card.ts";
import type { Position } from "../../../games/position.ts";
import { gameOf } from "../../../games/registry.ts";
import { buildingControls } from "./building.ts";
import { pairingControls, runControls } from "./clearing.ts";
import type { Controls } from "./controls.ts";

export function controlsFor(position: Position, held: ReadonlySet<Card> = new Set()): Controls {
  const game = gameOf(position);
  if (game.family === "building") return buildingControls(game, position, held);
  return game.family === "run" ? runControls(game, position) : pairingControls(game, position);
}
