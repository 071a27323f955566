import type { ComponentChildren } from "preact";
import type { Card } from "../../../cards/card.ts";
import type { PileName, Position } from "../../../games/position.ts";
import { type Game, isClearing } from "../../../games/registry.ts";
import type { Controls } from "../controls/controls.ts";
import type { Glider } from "../glider.ts";
import type { Arrangement } from "../layout/arrangement.ts";
import type { Scene } from "../scene.ts";

/** What the table needs for one kind of game. A game's page loads its own kit and no other. */
export interface Kit<G extends Game = Game> {
  arrangements(game: G): Arrangement[];
  /** `held` are cards that were taken back from a foundation, which a tap must not send straight home again. */
  controls(game: G, position: Position, held: ReadonlySet<Card>): Controls;
  /** What an empty place takes, drawn in a card's box. Nothing for a place that takes nothing. */
  sign(game: G, name: PileName, position: Position): ComponentChildren;
  /** Moves the cards from one scene to the next in a way of its own, and gives the milliseconds that this adds. */
  glide?(glider: Glider, before: Scene, after: Scene): number;
}

export type KitName = "building" | "clearing" | "spider";

export const kitName = (game: Game): KitName => (isClearing(game) ? "clearing" : game.family);
