import "../styles/base.css";
import "../styles/article.css";
import "../styles/site.css";
import type { GameId } from "../../games/position.ts";
import { GAMES } from "../../games/registry.ts";
import { dailyUrl, dealUrl } from "../address.ts";
import { dealLabel, today } from "../format.ts";
import { goOffline } from "../offline.ts";
import { isResumable } from "../resuming.ts";
import { loadLatest } from "../storage/loading.ts";
import { recoverUnsaved } from "../storage/saving.ts";

/** Lays a link over the tile's picture, where it moves nothing else. */
async function offerResume(tile: HTMLElement, games: readonly GameId[]): Promise<void> {
  const [latest] = (await Promise.all(games.map(loadLatest)))
    .flatMap((replayed) => (replayed && isResumable(replayed) ? replayed.attempt : []))
    .sort((a, b) => b.seenAt - a.seenAt);
  tile.querySelector(".resume")?.remove();
  if (!latest) return;
  const link = Object.assign(document.createElement("a"), {
    className: "button primary small resume",
    href: dealUrl(latest, { attempt: latest.id }),
    textContent: "Resume",
    ariaLabel: `Resume ${GAMES[latest.game].name}, ${dealLabel(latest)}`,
  });
  tile.append(link);
}

async function updateTiles(): Promise<void> {
  await recoverUnsaved();
  for (const tile of document.querySelectorAll<HTMLElement>(".tile")) {
    const games = tile.dataset.games?.split(" ") as [GameId, ...GameId[]];
    tile.querySelector("[data-daily]")?.setAttribute("href", dailyUrl(games[0], today()));
    void offerResume(tile, games);
  }
}

// Also after Back, when the page returns as it was left.
addEventListener("pageshow", () => void updateTiles());
addEventListener("load", goOffline);
