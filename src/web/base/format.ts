import { type Deal, HOLES } from "../../attempt/attempt.ts";

const twoDigits = (value: number) => String(value).padStart(2, "0");

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "3:07", "1:02:45". */
export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

/** By the player's own calendar, as `YYYY-MM-DD`. */
export function today(time = Date.now()): string {
  const now = new Date(time);
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

export function formatDate(
  date: string,
  parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "short" },
) {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

export const formatLongDate = (date: string) => formatDate(date, { dateStyle: "long" });

/** "Deal 24 · Easy", "Daily · 25 Dec", "Hole 3 of 9". */
export function dealLabel({ start, origin }: Deal): string {
  if (origin?.kind === "daily") {
    const year = origin.date.slice(0, 4);
    return `Daily · ${formatDate(origin.date)}${today().startsWith(year) ? "" : ` ${year}`}`;
  }
  if (origin?.kind === "round") return `Hole ${origin.hole} of ${HOLES}`;
  if (typeof start === "string") return "Your own deal";
  return origin?.kind === "grade" ? `Deal ${start} · ${capitalised(origin.grade)}` : `Deal ${start}`;
}
