import { suitsVegas, vegasPoints } from "../../games/points.ts";
import type { Game } from "../../games/registry.ts";
import type { Result } from "../../stats/summary.ts";
import type { Settings } from "../storage/settings.ts";

export const showsVegas = ({ value }: Settings, game: Game) =>
  value.showPoints && value.vegas && suitsVegas(game);

/** By the scheme that the player has chosen; nothing if they have not asked for points, or the game has none. */
export function shownPoints(
  settings: Settings,
  game: Game,
  { score, points }: Pick<Result, "score" | "points">,
) {
  if (showsVegas(settings, game)) return vegasPoints(score);
  return settings.value.showPoints ? points : undefined;
}

export const formatPoints = (points: number) => String(points).replace("-", "−");
