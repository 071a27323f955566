import { expect, test } from "vitest";
import { MemoryBudget } from "../memory.ts";
import { offsetOf, Pages } from "./pages.ts";

test.each([2, 23])("records of %i numbers never overlap, straddle a page or are numbered 0", (length) => {
  const pages = new Pages(length, new MemoryBudget(Infinity));
  const fieldsOf = (record) => pages.pageOf(record).subarray(offsetOf(record), offsetOf(record) + length);
  const records = Array.from({ length: 10_000 }, () => pages.add());
  for (const record of records) fieldsOf(record).fill(record);
  expect(records).not.toContain(0);
  expect(records.map((record) => [...fieldsOf(record)])).toEqual(
    records.map((record) => Array(length).fill(record)),
  );
});
