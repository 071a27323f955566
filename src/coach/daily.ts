import { OpenhandError, quote } from "../error.ts";

/** A file in data/daily/. Frozen: a date has the same deal for everyone, in every release. */
export interface DailyList {
  /** The date of the first deal. */
  readonly start: string;
  readonly deals: readonly number[];
}

const DAY_MS = 86_400_000;

/** Whether the text is a day of the calendar, written `YYYY-MM-DD`. */
export function isDate(text: string): boolean {
  // Some engines read 30 February as a day in March, so the date must also write back the same.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;
}

/** The list repeats without end, before its start as well as after its last day. */
export function dailyDeal({ start, deals }: DailyList, date: string): number {
  if (!isDate(date)) throw new OpenhandError(`${quote(date)} is not a date. Dates look like 2026-12-25.`);
  // Both are read as midnight UTC, so no clock change makes a day longer or shorter.
  const days = (Date.parse(date) - Date.parse(start)) / DAY_MS;
  return deals.at(days % deals.length) as number;
}
