import { type Clock, sleep } from "../base/clock.ts";
import { fetchText, retrying } from "../base/fetching.ts";

/** Reading and drawing all twelve pictures at once would keep a slow phone from a tap for a sixth of a second. */
const FRAME_MS = 17;

/** Adds the court pictures to the page, one a frame. Until they come, and if they never do, a court card shows its suit. */
export async function loadCourts(clock: Clock): Promise<void> {
  const path = document.documentElement.dataset.courts as string;
  const text = await retrying(clock, "The court pictures", () => fetchText(path)).catch(() => "");
  for (const [picture] of text.matchAll(/<symbol.*?<\/symbol>/g)) {
    document.getElementById("glyphs")?.insertAdjacentHTML("beforeend", picture);
    await sleep(clock, FRAME_MS);
  }
}
