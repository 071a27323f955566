import { expect } from "@playwright/test";
import { test } from "./webkit.ts";

const inPile = (card, pile) => `[data-card="${card}"][data-pile=${pile}]`;

test("after a move, the next page loads, and Back returns to the game", async ({ visitor }) => {
  await visitor.open("somerset/?deal=2");
  await visitor.tap("JS");
  await visitor.expect(inPile("JS", "t1")).toBeDefined();
  await visitor.click('//article//a[@href="../golf/"]');
  await visitor.expect("[aria-label='Golf table']").toBeDefined();
  // A table that gave up waiting for storage would say so.
  await visitor.expect(".note-strip").toMatch(/^New here\? Take a lesson\s*Rules and strategy$/);

  await visitor.driver.navigate().back();
  await visitor.expect(inPile("JS", "t1")).toBeDefined();
  await visitor.driver.executeScript("scrollTo(0, 0)");
  await visitor.tap("TH");
  await visitor.menu("Statistics");
  await visitor.expect(".history li").toMatch(/Somerset · Deal 2.*2 moves/);
  await visitor.driver.navigate().refresh();
  await visitor.expect(".history li").toMatch(/2 moves/);
});

test("a hint, a review and the statistics of a game", async ({ visitor }) => {
  await visitor.open("golf/?deal=4");
  await visitor.expect("[data-status]").toBeDefined();
  await visitor.type("h");
  await visitor.expect(".note").toMatch(/\w/);
  await visitor.type(" ".repeat(16));
  await visitor.expect(".end-screen[data-settled=true]").toContain("35 cards left");
  await visitor.press("Review");
  await visitor.expect(".verdict h2").toMatch(/^\d+ moves cost 35 cards$/);
  await visitor.press("Close");
  await visitor.menu("Statistics");
  await visitor.expect(".history .result").toBe("35 left, 35 over par");
});

test("a rush of new deals stays within the limit on changes of address", async ({ visitor }) => {
  await visitor.open("golf/?deal=4");
  await visitor.expect("[data-status]").toBeDefined();
  await visitor.driver.executeScript(
    `for (let deals = 0; deals < 150; deals++) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true }))`,
  );
  const state = `return [location.search === "?deal=" + document.querySelector("[data-deal]").dataset.deal, document.querySelector("dialog")]`;
  await expect.poll(() => visitor.driver.executeScript(state)).toEqual([true, null]);
});

test("a draw, a hint and Undo in Spider", async ({ visitor }) => {
  await visitor.open("spider/?suits=2&deal=1");
  await visitor.expect("[data-status]").toBeDefined();
  await visitor.type("dh");
  await visitor.expect(".note").toMatch(/The coach can see face-down cards/);
  const faceUp = () => visitor.driver.executeScript(`return document.querySelectorAll("[data-card]").length`);
  expect(await faceUp()).toBe(20);
  await visitor.press("Undo");
  await expect.poll(faceUp).toBe(10);
});
