import type { GameId } from "../../games/position.ts";
import { dailyUrl } from "../base/address.ts";
import { today } from "../base/format.ts";
import type { OwnGame } from "./own.ts";

/** Points each link to a daily deal at today's, and ticks those that are won. */
export function updateDailyLinks(games: readonly OwnGame[]): void {
  const date = today();
  for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-daily], [data-own-daily]")) {
    const id = (link.dataset.daily ?? link.dataset.ownDaily) as GameId;
    link.href = dailyUrl(id, date);
    link
      .querySelector(".won")
      ?.toggleAttribute("hidden", !games.find((game) => game.id === id)?.dailies.get(date));
  }
}
