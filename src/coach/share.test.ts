import { expect, test } from "vitest";
import { winnableShare } from "./share.ts";

const near = (value) => expect.closeTo(value, 4);

test("with every deal decided, the interval is Wilson's", () => {
  const share = winnableShare({ winnable: 50, unwinnable: 50, unknown: 0 });
  expect(share).toEqual({ share: 0.5, low: near(0.40383), high: near(0.59617) });
});

test("undecided deals count as lost at the low end and won at the high end", () => {
  expect(winnableShare({ winnable: 60, unwinnable: 20, unknown: 20 })).toEqual({
    share: 0.75,
    low: near(winnableShare({ winnable: 60, unwinnable: 40, unknown: 0 }).low),
    high: near(winnableShare({ winnable: 80, unwinnable: 20, unknown: 0 }).high),
  });
});

test("the interval stays between 0 and 1", () => {
  const certain = winnableShare({ winnable: 100, unwinnable: 0, unknown: 0 });
  expect(certain).toEqual({ share: 1, low: near(0.96301), high: 1 });
  expect(winnableShare({ winnable: 0, unwinnable: 0, unknown: 9 })).toMatchObject({ low: 0, high: 1 });
});
