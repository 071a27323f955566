import { expect, test } from "vitest";
import { TestClock } from "../../../test/support/web.ts";
import { AddressBar } from "./address-bar.ts";

function setUp() {
  const clock = new TestClock();
  const written = [];
  const write = (_entry, _title, url) => written.push(url);
  return { clock, written, bar: new AddressBar({ replaceState: write, pushState: write }, clock) };
}

test("thirty changes a second stay within WebKit's limit, and the last is not lost", async () => {
  const { clock, written, bar } = setUp();
  for (let change = 1; change <= 900; change++) {
    bar.replace({}, `?deal=${change}`);
    await clock.pass(33);
  }
  expect(written.length).toBeLessThan(100);
  await clock.pass(1000);
  expect(written.at(-1)).toBe("?deal=900");
});

test("a change that is waiting is written before a new entry, and never onto another", async () => {
  const { clock, written, bar } = setUp();
  for (let change = 1; change <= 50; change++) bar.replace({}, `?deal=${change}`);
  bar.push({}, "#review");
  bar.replace({}, "#stale");
  bar.forget();
  await clock.pass(5000);
  expect(written.slice(-2)).toEqual(["?deal=50", "#review"]);
});
