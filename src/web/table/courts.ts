import type { Clock } from "../base/clock.ts";
import { fetchText, retrying } from "../base/fetching.ts";

/** Adds the court pictures to the page. Until they come, and if they never do, a court card shows its suit. */
export async function loadCourts(clock: Clock): Promise<void> {
  const path = document.documentElement.dataset.courts as string;
  const text = await retrying(clock, "The court pictures", () => fetchText(path)).catch(() => undefined);
  if (!text) return;
  const sprite = new DOMParser().parseFromString(text, "image/svg+xml");
  document.getElementById("glyphs")?.append(...sprite.documentElement.children);
}
