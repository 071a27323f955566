import { expect, it } from "vitest";
import { LAST_DEAL, parseDealNumber, shuffle } from "./shuffle.ts";

it.each([
  [1, "JD 2D 9H JC 5D 7H 7C 5H"],
  [617, "7D AD 5C 3S 5S 8C 2D AH"],
  [11982, "AH AS 4H AC 2D 6S TS JS"],
])("deals %i as Microsoft FreeCell does", (deal, start) => {
  expect(shuffle(deal).slice(0, 8).join(" ")).toBe(start);
});

it("deals a whole pack for the last number", () => {
  expect(new Set(shuffle(LAST_DEAL)).size).toBe(52);
});

it.each([
  ["#617", 617],
  ["11,982", 11982],
  [" # 1,000,000 ", 1_000_000],
])("reads %j as a deal number", (text, deal) => {
  expect(parseDealNumber(text)).toBe(deal);
});

it.each(["abc", "1,2", "#", "", "0", "-1", "1.5", "1e3", "99999999999"])("refuses deal %j", (text) => {
  expect(() => parseDealNumber(text)).toThrow("Deals are numbered from 1 to 2,147,483,647");
});
