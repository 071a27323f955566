import { readFileSync } from "node:fs";
import { fixturePath, record, winOf } from "../support/fixtures.ts";
import { plant, stored } from "./support/storage.ts";
import { expect, PHONE, test } from "./support/test.ts";

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Holds the time of day still, so that two presses are a double one however slow the machine. */
const freezeTime = (page) => page.clock.setFixedTime(Date.now());

test.describe("a double tap", () => {
  test.use({ ...PHONE, settings: { autoPlay: "off" } });
  test.beforeEach(({ page }) => freezeTime(page));

  async function doubleTap(page, { x, y }) {
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x + 5, y + 5);
  }

  test("plays one card of a column or of the waste, and two in Golf", async ({ page, player }) => {
    await player.open("somerset/?deal=2");
    await player.tap("JS-t1");
    await player.tap("TH-t1");
    await doubleTap(page, await centreOf(player.card("JH")));
    await player.expectIn("AS", "t10");
    await expect(player.gauge("Moves")).toHaveText("3");

    const klondike =
      "Waste: 2S AS\nTalon: 3S 4S 5S 6S 7S 8S 9S TS JS QS\nFoundations: H-K D-K C-Q\n<KS> KC\n:\n:\n:\n:\n:\n:";
    await player.open(`klondike/#board=${encodeURIComponent(klondike)}`);
    await doubleTap(page, await centreOf(player.card("AS")));
    await player.expectIn("AS", "f");
    await player.expectIn("2S", "w");

    await player.open(`golf/#board=${encodeURIComponent("Foundations: 4H\nKS 6S 5S\n:\n:\n:\n:\n:\n:")}`);
    await doubleTap(page, await centreOf(player.card("5S")));
    await player.expectIn("6S", "w");
  });

  test("does not reach the next deal, a dialog, or the page that a link opens", async ({ page, player }) => {
    await plant(page, [record("won", "golf", 4, winOf("golf").moves.join(" "))]);
    await player.open("golf/#attempt=won");
    await page.evaluate(() => {
      window.presses = 0;
      document.addEventListener("pointerdown", () => window.presses++);
    });
    await doubleTap(page, await centreOf(player.button("Next deal")));
    await expect(player.table).toHaveAttribute("data-status", "playing");
    await doubleTap(page, await centreOf(player.button("More")));
    await expect(player.dialog).toContainText("Choose a deal");
    expect(await page.evaluate(() => window.presses)).toBe(2);

    await player.open("golf/?deal=4");
    const card = await centreOf(player.card("4C"));
    await page.goto("./");
    await page.getByRole("link", { name: "Play Golf" }).evaluate((link, { x, y }) => {
      link.href = "golf/?deal=4&fresh";
      Object.assign(link.style, { position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 9 });
    }, card);
    await page.touchscreen.tap(card.x, card.y);
    await player.table.waitFor();
    await page.touchscreen.tap(card.x, card.y);
    await expect(player.gauge("Moves")).toHaveText("0");
    await page.touchscreen.tap(card.x, card.y);
    await expect(player.gauge("Moves")).toHaveText("1");
  });
});

test("Esc cancels a drag, a swipe from a buried card plays nothing, and a lift is announced", async ({
  page,
  player,
}) => {
  await player.open("somerset/?deal=2");
  await player.hold(await player.sourceOf("JS"), await player.targetOf("JS-t1"));
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expect(player.gauge("Moves")).toHaveText("0");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Shift+Enter");
  await expect(player.card("JS")).toHaveAttribute("data-mark", "lifted");
  await player.play(["JS-t1", "TH-t1", "JH-t2", "5H-t3"]);
  await player.click("AS");
  await expect(page.locator("[aria-live]")).toHaveText(/^Ace of spades lifted\. It can go to column 10\./);

  await player.open("golf/?deal=4");
  const buried = await player.pointOn("[data-pile=t2]");
  await player.hold(buried, { x: buried.x + 60, y: buried.y + 20 });
  await page.mouse.up();
  await expect(player.gauge("Moves")).toHaveText("0");
});

test("Space plays on after a deal is chosen by keyboard, and holding N deals once", async ({
  page,
  player,
}) => {
  await player.open("golf/?deal=4");
  await player.button("Deal 4").press("Enter");
  await page.getByRole("button", { name: /^Hard/ }).press("Space");
  await expect(page.locator(".stop:focus")).toHaveCount(1);
  await page.keyboard.press("Space");
  await expect(player.gauge("Turns left")).toHaveText("15");
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("n");
  await expect.poll(async () => (await stored(page)).length).toBe(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("How to play, and the line under the table, lead to the rules", async ({ page, player }) => {
    const rules = page.getByRole("heading", { name: "How to play" });
    await player.open("somerset/?deal=2");
    for (const open of [
      () => player.menu("How to play"),
      () => player.button("Rules and strategy").click(),
    ]) {
      await page.evaluate(() => scrollTo(0, 0));
      await open();
      await expect(rules).toBeFocused();
      expect((await rules.boundingBox()).y).toBeCloseTo(16, -1);
    }
  });
});

test("what was typed survives a tap outside, a reload and Copy the table", async ({ page, player }) => {
  const typed = readFileSync(fixturePath("boards/bad/somerset.typo.txt"), "utf8");
  await player.open("klondike/?deal=1");
  await player.menu("Something odd, or an idea?");
  await page.getByLabel("Tell us about it").fill("An idea");
  await page.mouse.click(2, 2);
  await player.menu("Enter a deal");
  await expect(page.getByRole("textbox")).not.toHaveAttribute("placeholder", /<7H> TS/);
  await page.getByRole("textbox").fill(typed);
  await player.button("Copy the table").click();
  await expect(page.getByRole("textbox")).toHaveValue(/<7H> TS/);

  await page.reload();
  await player.menu("Enter a deal");
  await player.button("Put my text back").click();
  await expect(page.getByRole("textbox")).toHaveValue(typed);
  await page.keyboard.press("Escape");
  await player.menu("Something odd, or an idea?");
  await expect(page.getByLabel("Tell us about it")).toHaveValue("An idea");
});

test.describe("with sounds on", () => {
  test.use({ settings: { sounds: true } });

  test("a move wakes audio that the system suspended", async ({ page, player }) => {
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
    await player.open("golf/?deal=4");
    await expect(player.gauge("Par")).toHaveText("0");
    await player.key("draw");
    await page.evaluate(() => window.audio.suspend());
    await player.key("draw");
    await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("running");
  });
});
