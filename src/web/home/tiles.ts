import type { Attempt } from "../../attempt/attempt.ts";
import { hasEnded } from "../../attempt/history.ts";
import type { GameId } from "../../games/position.ts";
import { gameFor, variantsOf } from "../../games/registry.ts";
import { dailyResults } from "../../stats/dailies.ts";
import { holeToResume } from "../../stats/round.ts";
import { isWorthListing, type Summary } from "../../stats/summary.ts";
import { dailyUrl, dealUrl, roundUrl } from "../base/address.ts";
import { dealLabel, today } from "../base/format.ts";
import type { AttemptStore } from "../storage/attempts.ts";
import { loadSummaries } from "../storage/summaries.ts";

/** A tile is for one game, or for both of Klondike's draws. */
const gamesOf = (tile: HTMLElement) => tile.dataset.games?.split(" ") as [GameId, ...GameId[]];

const tiles = () => [...document.querySelectorAll<HTMLElement>(".tile")];

function resumeLink(href: string, textContent: string, ariaLabel: string): HTMLAnchorElement {
  return Object.assign(document.createElement("a"), {
    className: "button primary small",
    href,
    textContent,
    ariaLabel,
  });
}

/** The game that was last played, if it is unfinished. A deal that was only looked at since does not displace it. */
async function gameToResume(
  store: AttemptStore,
  summaries: readonly Summary[],
): Promise<Attempt | undefined> {
  const [last] = summaries.filter(isWorthListing).sort(store.lastSeenFirst);
  const replayed = last && (await store.load(last.id));
  return replayed && !hasEnded(replayed.history) ? replayed.attempt : undefined;
}

async function updateTile(tile: HTMLElement, store: AttemptStore): Promise<void> {
  const games = gamesOf(tile);
  const [game] = games;
  const variants = games.flatMap(variantsOf).map(({ variant }) => variant);
  const ofTile = (await loadSummaries(store, ...variants)).summaries;
  const summaries = ofTile.filter((summary) => summary.game === game);
  tile.querySelector(".won")?.toggleAttribute("hidden", !dailyResults(summaries).get(today()));

  const last = await gameToResume(store, ofTile);
  const hole = last?.origin.kind === "round" ? undefined : holeToResume(ofTile)?.origin;
  const round = ofTile.find(({ origin }) => origin.kind === "round" && origin.round === hole?.round);
  const links = [
    hole &&
      round &&
      resumeLink(roundUrl(round.game, hole.round), "Resume round", `Resume round at hole ${hole.hole}`),
    last &&
      resumeLink(
        dealUrl(last, { attempt: last.id }),
        "Resume",
        `Resume ${gameFor(last.game).name}, ${dealLabel(last)}`,
      ),
  ].flatMap((link) => link ?? []);
  const place = tile.querySelector(".resume") as HTMLElement;
  // The click that gives the window its focus must not lose the link that it is on.
  if (place.innerHTML !== links.map((link) => link.outerHTML).join("")) place.replaceChildren(...links);
}

export function dateDailyLinks(): void {
  for (const tile of tiles())
    tile.querySelector("[data-daily]")?.setAttribute("href", dailyUrl(gamesOf(tile)[0], today()));
}

/** Shows on each game's tile what is the player's own: a game or a round to resume, and whether today's deal is won. */
export async function updateTiles(store: AttemptStore): Promise<void> {
  dateDailyLinks();
  // A tile whose game cannot be opened just now merely offers no Resume.
  await Promise.allSettled(tiles().map((tile) => updateTile(tile, store)));
}
