import { expect, it } from "vitest";
import { GUIDES } from "./index.ts";

const guides = Object.values(GUIDES);

it("keeps each description short enough for a search result", () => {
  expect(guides.filter(({ description }) => description.length >= 160)).toEqual([]);
});

it.each(["tagline", "description", "introduction"])("gives every game its own %s", (field) => {
  expect(new Set(guides.map((guide) => guide[field])).size).toBe(guides.length);
});
