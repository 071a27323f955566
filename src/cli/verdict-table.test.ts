import { expect, it } from "vitest";
import { VERDICTS, VerdictTable } from "./verdict-table.ts";

it.each([1, 31, 2000])("keeps the latest verdict of deals %i apart, and of no others", (step) => {
  const [table, model] = [new VerdictTable(), new Map()];
  const deals = Array.from({ length: 3000 }, (_, index) => 2 ** 31 - 1 - index * step);
  for (const [index, deal] of deals.entries()) {
    for (const verdict of VERDICTS.slice(index % 4).toReversed()) {
      table.set(deal, verdict);
      model.set(deal, verdict);
    }
  }
  const asked = deals.flatMap((deal) => [deal, deal - 1]);
  expect(asked.map((deal) => table.get(deal))).toEqual(asked.map((deal) => model.get(deal)));
});

it("takes little memory for scattered deals", () => {
  const used = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  const [before, table, count] = [used(), new VerdictTable(), 300_000];
  for (let index = 0; index < count; index++) table.set(1 + index * 2000, "winnable");
  expect((used() - before) / count).toBeLessThan(200);
  expect(table.get(2001)).toBe("winnable");
});
