import { siteUrl } from "./address.ts";
import { type Clock, sleep, within } from "./clock.ts";

/** A part of the site could not be fetched. That is the network's doing, so it is told to the player as no bug. */
export class Unreachable extends Error {
  override readonly name = "Unreachable";
}

/** Lets the table be drawn before anything else is fetched. */
export const SETTLING_MS = 150;

const PAUSES_MS = [400, 1600];
const PATIENCE_MS = 20_000;

/** Tries a request three times. `what` names it to the player: "The coach". */
export async function retrying<T>(clock: Clock, what: string, request: () => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await within(clock, PATIENCE_MS, request());
    } catch (cause) {
      const pause = PAUSES_MS[failures];
      if (pause === undefined) throw new Unreachable(`${what} could not be fetched.`, { cause });
      await sleep(clock, pause);
    }
  }
}

/** One of the site's own files, by its path from the root. */
export async function fetchText(path: string): Promise<string> {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/**
 * Imports a part of the page's script that is not in its first load. A browser may remember a failed
 * import until the page is reloaded, so the files are first brought into its cache by requests that can be repeated.
 */
export function importLater<T>(clock: Clock, what: string, load: () => Promise<T>): Promise<T> {
  const files = document.documentElement.dataset.later?.split(" ") ?? [];
  return retrying(clock, what, () => Promise.all(files.map(fetchText)).then(load));
}
