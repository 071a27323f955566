import { expect, it } from "vitest";
import { BUILDING_CHECKS } from "../../../../bench/advice/building.ts";
import { CLEARING_CHECKS } from "../../../../bench/advice/clearing.ts";
import { GUIDES } from "./index.ts";

const guides = Object.values(GUIDES);

it("keeps each description short enough for a search result", () => {
  expect(guides.filter(({ description }) => description.length >= 160)).toEqual([]);
});

it.each(["tagline", "description", "introduction"])("gives every game its own %s", (field) => {
  expect(new Set(guides.map((guide) => guide[field])).size).toBe(guides.length);
});

it.each(Object.entries({ ...BUILDING_CHECKS, ...CLEARING_CHECKS }))(
  "has the advice of %s that the solver's check names",
  (game, checks) => {
    const checked = checks.map(({ title }) => title);
    expect(GUIDES[game].strategy.map(({ title }) => title)).toEqual(expect.arrayContaining(checked));
  },
);
