import { type Position, pile } from "../../src/games/position.ts";
import { gameOf } from "../../src/games/registry.ts";

const spelled = (card: string) => card.replace("T", "10");

/** The start of a building game in Solvitaire's JSON, where a lower-case suit marks a face-down card. */
export function solvitaireDeal(start: Position): string {
  const game = gameOf(start);
  if (game.family !== "building") throw new Error(`${game.name} is not a building game`);
  const columns = game.columns.map((name) =>
    pile(start, name)
      .map(spelled)
      .map((card, index) =>
        index < game.hiddenCount(start, name) ? card.replace(/.$/, (suit) => suit.toLowerCase()) : card,
      ),
  );
  const stock = pile(start, "s").map(spelled);
  const reserve = game.reserve.flatMap((name) => pile(start, name)).map(spelled);
  return JSON.stringify({
    "tableau piles": columns,
    ...(stock.length > 0 && { stock }),
    ...(reserve.length > 0 && { reserve }),
  });
}
