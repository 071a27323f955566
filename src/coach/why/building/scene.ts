import type { Card } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import type { Position } from "../../../games/position.ts";
import type { Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import type { Connection } from "./link.ts";
import type { Possible } from "./sweep.ts";

/** What is known of a mistake in a building game, once its missed plan is chosen. */
export interface Scene {
  readonly game: BuildingGame;
  readonly mistake: Misstep;
  /** After the mistake. */
  readonly position: Position;
  readonly possible?: Possible;
  /** The moves that the mistake stood in the way of. */
  readonly line: Route;
  readonly spoilt?: Connection;
  /** The shortest ways that have been sought, by the card to be moved: a way round and a detour often ask for the same. */
  readonly ways: Map<Card, Route>;
}
