import { siteUrl } from "../address.ts";

/** Adds the court pictures to the page. Until they come, and if they never do, a court card shows its suit. */
export async function loadCourts(): Promise<void> {
  const response = await fetch(siteUrl(document.documentElement.dataset.courts)).catch(() => undefined);
  if (!response?.ok) return;
  const sprite = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  document.getElementById("glyphs")?.append(...sprite.documentElement.children);
}
