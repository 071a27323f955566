import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cardName } from "../../src/cards/names.ts";
import { GAME_IDS } from "../../src/games/position.ts";
import { KLONDIKE_30, storedFixture, winOf } from "../support/fixtures.ts";
import { plant } from "./support/storage.ts";
import { expect, PHONE, test } from "./support/test.ts";

const announced = (page) => page.locator("[aria-live]");
const focusedName = (page) => page.evaluate(() => document.activeElement.ariaLabel);

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Loading axe takes as long as running it, so that is done once for each page. */
async function audit(page, part = "html") {
  await page.locator(part).waitFor();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async (selector) => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    return (await window.axe.run(selector, options)).violations;
  }, part);
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
  expect.soft(found, page.url()).toEqual([]);
}

for (const [colorScheme, device, tag] of [
  ["light", {}, "@wide"],
  ["dark", PHONE, []],
]) {
  test.describe(`axe, in the ${colorScheme} theme,`, { tag }, () => {
    test.use({ colorScheme, ...device });

    test("finds nothing on any page", async ({ page, player }) => {
      for (const game of GAME_IDS) {
        await player.open(`${game}/?deal=2`);
        // Every guide is plain text in one template, to which Golf adds its chart.
        await audit(page, game === "golf" ? "html" : "#app");
      }
      await plant(page, storedFixture("browser-v1").attempts);
      await audit(page);
      for (const path of ["./", "learn/", "licences/", "no-such-page"]) {
        await page.goto(path);
        await audit(page);
      }
    });

    test("finds nothing under house rules", async ({ page, player }) => {
      await player.open("klondike/?deal=2&passes=1");
      await player.menu("Rules");
      await audit(page, "dialog");
      await page.keyboard.press("Escape");
      await audit(page, "#app");
    });

    test("finds nothing in a lesson or a puzzle", async ({ page, player }) => {
      await player.open("learn/golf-moves/");
      await audit(page);
      await player.open("puzzles/?game=somerset&id=10-");
      await player.drag("5C-t8");
      await page.locator("[data-mark=named]").first().waitFor();
      await audit(page);
      await player.button("More").click();
      await audit(page, "dialog");
    });

    test("finds nothing on the Solve page, or in a review of bad luck", async ({ page, player }) => {
      await page.goto("solve/?game=klondike");
      await page.locator(".picker").waitFor();
      await page.keyboard.type("qhts5c4c3cahas");
      await audit(page);
      await player.button("Solve").click();
      await page.locator(".next[aria-disabled=false]").press("Enter");
      await audit(page, ".screen:has(.picker)");
      await page.goto("solve/?game=pyramid");
      await player.button("Paste").click();
      await page.getByRole("textbox").fill("#1");
      await audit(page, "dialog");
      await player.button("Fill the layout").click();
      await audit(page, "#app");
      await player.button("Solve").click();
      await audit(page, ".screen:has(.following)");
      await player.open(`klondike/?deal=30#moves=${[...KLONDIKE_30, "3C-t7"].join("+")}`);
      await audit(page, ".screen:has(.turned-card)");
    });

    test("finds nothing in any dialog, the end screen or the review", async ({ page, player }) => {
      await player.open("golf/?deal=abc");
      await player.dialog.waitFor();
      await audit(page, "dialog");
      await player.open("golf/?daily=2026-12-25");
      await player.button("More").click();
      await audit(page, "dialog");
      for (const item of [
        "Choose a deal",
        "Enter a deal",
        "Settings",
        "Keys",
        "Something odd, or an idea?",
      ]) {
        await page.keyboard.press("Escape");
        await player.menu(item);
        await audit(page, "dialog");
      }
      await page.keyboard.press("Escape");
      await page.keyboard.type("        ");
      await player.showHint();
      await audit(page, "#app");
      await player.menu("Give up");
      await audit(page, "#app");
      await player.button("Review").click();
      await player.button("Show me why").waitFor();
      await page.getByRole("switch").click();
      await page.getByRole("list", { name: "Every move" }).waitFor();
      await audit(page, "#app");
      for (const name of ["Try again from here", "Show me"]) {
        await player.button(name).click();
        await page
          .getByRole("list", { name: /^(Every move|The plan)$/ })
          .getByRole("button")
          .first()
          .waitFor();
        await audit(page, "#app");
      }
    });
  });
}

test.describe("with no automatic play", () => {
  test.use({ settings: { autoPlay: "off" } });

  test("Somerset is won by keyboard, by names and announcements alone", async ({ page, player }) => {
    async function goTo(wanted) {
      for (let steps = 0; !wanted.test(await focusedName(page)); steps++) {
        expect(steps, `the way to ${wanted}`).toBeLessThan(16);
        await page.keyboard.press("ArrowRight");
      }
    }
    for (const move of await player.openNearEnd(winOf("somerset"), 12)) {
      const [card, target] = move.split("-");
      const place =
        target === "f" ? `${cardName(card).split(" ")[2]} foundation` : `column ${target.slice(1)}`;
      let said = "";
      // Enter may play a card onto the twin of the parent that the record names.
      for (let tries = 0; tries < 2 && !said.startsWith(`${cardName(card)} to ${place}.`); tries++) {
        await goTo(new RegExp(`: ${cardName(card)}`));
        await page.keyboard.press("Enter");
        if ((await announced(page).textContent()).includes("lifted")) {
          await goTo(new RegExp(`^${place}:`, "i"));
          await page.keyboard.press("Enter");
        }
        said = await announced(page).textContent();
      }
      expect(said).toContain(`${cardName(card)} to ${place}.`);
      if (said.endsWith("You won.")) break;
    }
    await expect(page.getByRole("region", { name: "You won" })).toBeFocused();
    await page.keyboard.press("n");
    await expect.poll(() => focusedName(page)).toMatch(/^(Column \d+|\w+ foundation): /);
  });
});

test("a turn is announced once, keys read the table, and face-down cards are only a count", async ({
  page,
  player,
}) => {
  await player.open("somerset/?deal=2");
  await player.play(["JS-t1", "TH-t1", "JH-t2"]);
  await expect(announced(page)).toHaveText(
    "Jack of hearts to column 2. Went home: Ace of spades. Uncovered: 5 of hearts.",
  );
  await page.keyboard.press("r");
  await expect(announced(page)).toHaveText(
    "Column 1: 10 of hearts, Jack of spades, Queen of diamonds, 3 cards",
  );

  await player.open("klondike/?deal=1");
  await page.keyboard.press("t");
  await expect(announced(page)).toContainText("Column 2: 10 of spades, 2 cards, 1 face down.");
  expect(
    await page.locator(".back").evaluateAll((backs) => backs.map((back) => back.outerHTML).join()),
  ).not.toMatch(/svg|label|data-card/);
  await expect(player.card("7H")).toHaveCount(0);
});

test("a dialog hands the focus back", { tag: "@main" }, async ({ page, player }) => {
  await player.open("golf/?deal=4");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("?");
  await expect(player.dialog).toContainText("Turn the stock");
  await page.keyboard.press("Escape");
  await expect.poll(() => focusedName(page)).toMatch(/^Column 2:/);
});

test.describe("with reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" }, settings: { speed: "slow" } });

  test("no card moves", async ({ page, player }) => {
    await player.open("golf/?deal=4");
    await player.key("4C-w");
    expect(await page.$$eval(".card", (cards) => cards.flatMap((card) => card.getAnimations()).length)).toBe(
      0,
    );
  });
});
