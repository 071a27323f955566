import { expect, test } from "vitest";
import { dailyDeal, isDate } from "./daily.ts";

const list = { start: "2026-12-01", deals: [11, 22, 33] };

test.each([
  ["2026-12-01", 11],
  ["2026-12-03", 33],
  ["2026-12-04", 11],
  ["2026-11-30", 33],
  ["2026-11-28", 11],
  ["2027-03-29", 22],
  ["2028-03-01", 11],
])("%s wraps round to deal %i", (date, deal) => {
  expect(dailyDeal(list, date)).toBe(deal);
});

test.each(["2028-02-29", "0001-01-01", "9999-12-31"])("%s is a date", (text) => {
  expect(isDate(text)).toBe(true);
  expect(list.deals).toContain(dailyDeal(list, text));
});

test.each([
  "",
  "today",
  "2027-02-29",
  "2026-13-01",
  "2026-12-32",
  "2026-1-1",
  "2026-12-25T00:00",
  " 2026-12-25",
])('"%s" is not a date', (text) => {
  expect(isDate(text)).toBe(false);
  expect(() => dailyDeal(list, text)).toThrow("is not a date");
});
