import { readFileSync } from "node:fs";
import { gradedDeals } from "../../src/coach/catalogue.ts";
import { dailyDeal } from "../../src/coach/daily.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { solve } from "../../src/solver/solve.ts";
import { fixturePath, record, winOf } from "../support/fixtures.ts";
import { plant } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

const data = (name) => JSON.parse(readFileSync(`data/${name}.json`, "utf8"));
const board = (name) => readFileSync(fixturePath(`boards/${name}.txt`), "utf8");

test("a game opens on a graded deal, and New deal goes through the grade without repeats", async ({
  page,
  player,
}) => {
  const dealt = async () => Number(await player.table.getAttribute("data-deal"));
  await player.open("golf/");
  const seen = [await dealt()];
  for (let count = 0; count < 4; count++) {
    await player.button("New deal").click();
    seen.push(await dealt());
  }
  expect(new Set(seen).size).toBe(5);
  expect(gradedDeals(data("catalogue/golf"), "gentle")).toEqual(expect.arrayContaining(seen));
  await expect(page).toHaveURL(new RegExp(`/golf/\\?deal=${seen[4]}$`));

  await player.menu("Choose a deal");
  await page.getByRole("button", { name: /^Hard/ }).click();
  expect(gradedDeals(data("catalogue/golf"), "hard")).toContain(await dealt());
});

test("an address deals a grade, and a third unaided win offers the next", async ({ page, player }) => {
  const { gentle } = data("catalogue/golf");
  const origin = { kind: "grade", grade: "gentle" };
  const lines = gentle.slice(0, 3).map((deal) => solve(dealPosition("golf", deal)).moves);
  const last = lines[2].pop();
  await plant(
    page,
    lines.map((moves, index) => record(`won${index}`, "golf", gentle[index], moves.join(" "), { origin })),
  );
  await expect(page.getByRole("img", { name: "Over 7 days: 2 Gentle." })).toBeVisible();
  await player.open("golf/?grade=hard");
  const hard = await player.table.getAttribute("data-deal");
  await page.reload();
  await expect(player.button(`Deal ${hard} · Hard`)).toBeVisible();

  await player.open("golf/#attempt=won2");
  await player.key(last);
  await player.button("Try Easy").click();
  await expect(player.button(/^Deal \d+ · Easy/)).toBeVisible();
});

test("a deal is chosen by number, and its link copied", async ({ page, context, player, baseURL }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("somerset/");
  await player.menu("Choose a deal");
  await page.getByLabel("Deal number").fill("x");
  await player.button("Play").click();
  await expect(page.getByRole("alert")).toContainText('There is no deal "x"');
  await page.getByLabel("Deal number").fill("24");
  await player.button("Play").click();
  await expect(player.table).toHaveAttribute("data-deal", "24");
  await player.menu("Copy link");
  await expect(player.note).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${baseURL}somerset/?deal=24`);
});

test("New deal asks nothing, and offers the way back", { tag: "@main" }, async ({ page, player }) => {
  await player.open("somerset/?deal=2");
  await player.drag("JS-t1");
  await player.button("New deal").click();
  await page.keyboard.press("n");
  await player.button("Go back").click();
  await expect(player.table).toHaveAttribute("data-deal", "2");
  await player.expectIn("JS", "t1");
});

test("a bad address is explained, over the game that was under way", async ({ page, player }) => {
  await player.open("somerset/?deal=2");
  await player.drag("JS-t1");
  const addresses = [
    "?deal=abc",
    "?deal=0",
    "?deal=99999999999",
    "?daily=2026-02-30",
    "?grade=fiendish",
    "#board=QD",
    "?deal=2#moves=QD-f",
  ];
  for (const address of addresses) {
    await page.goto("about:blank");
    await player.open(`somerset/${address}`);
    await player.button("Carry on with my game").click();
    await player.expectIn("JS", "t1");
  }
  await page.goto("no/such/page");
  await page.getByRole("link", { name: "Play Somerset" }).click();
  await player.expectIn("JS", "t1");
});

test("Usk leads to Somerset with its deal", async ({ page, player }) => {
  await player.open("usk/?deal=24");
  await expect(page).toHaveURL(/\/somerset\/\?deal=24$/);
});

test("a pasted board is drawn, played, kept and shared; a wrong one stays text", { tag: "@main" }, async ({
  page,
  player,
}) => {
  await player.open("somerset/");
  await player.menu("Enter a deal");
  await page.getByRole("textbox").fill("<img src=x> QD");
  await expect(player.dialog.getByRole("status")).not.toBeEmpty();
  await expect(player.dialog.locator("img")).toHaveCount(0);
  await expect(player.button("Play this deal")).toBeDisabled();

  await page.getByRole("textbox").fill(board("under-way/somerset"));
  await expect(page.getByRole("img", { name: "The board as it was understood" })).toBeVisible();
  await player.button("Play this deal").click();
  await expect(page).toHaveURL(/#board=/);
  await player.drag("6S-t9");
  await player.expectIn("6S", "t9");
  await player.open("somerset/");
  await player.expectIn("6S", "t9");
});

test.describe("in a zone where it is already tomorrow", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("today's deal goes by the local date, and its result names no card", async ({
    page,
    context,
    player,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.clock.setFixedTime("2026-12-24T20:00:00Z");
    const deal = dailyDeal(data("daily/golf"), "2026-12-25");
    const almost = solve(dealPosition("golf", deal)).moves.slice(0, -2).join(" ");
    await plant(page, [
      record("daily", "golf", deal, almost, { origin: { kind: "daily", date: "2026-12-25" } }),
    ]);
    await page.goto("./");
    await expect(page.locator("[data-daily][href*='golf/?daily=2026-12-25']")).toBeVisible();
    await page.getByRole("link", { name: "Today’s deal of Golf" }).click();
    await expect(player.table).toHaveAttribute("data-deal", String(deal));
    await player.winByHints();
    await expect(page.getByText("Daily streak: 1 day")).toBeVisible();
    await player.button("Copy result").click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Openhand Golf, 2026-12-25\nWon in \d+ moves and [\d:]+, with hints\nhttp\S+\?daily=2026-12-25$/,
    );

    await page.goto("./");
    await expect(page.getByRole("link", { name: /^Today’s deal of Golf ?, won$/ })).toBeVisible();
    // The page is left open overnight.
    await page.clock.setFixedTime("2026-12-25T20:00:00Z");
    await page.getByRole("link", { name: "Today’s deal of Golf" }).click();
    await expect(page).toHaveURL(/daily=2026-12-26$/);
  });
});

test("a round of Golf is nine holes on a scorecard, and can be resumed", async ({ page, player }) => {
  await player.open("golf/");
  await player.menu("Choose a deal");
  await player.button("Round of nine holes").click();
  const scores = [];
  for (let hole = 1; hole <= 9; hole++) {
    await expect(player.button(`Hole ${hole} of 9`)).toBeVisible();
    if (hole < 9) {
      await player.key("draw");
      await player.menu("Give up");
    } else {
      while ((await player.status()) === "playing") await page.keyboard.type("     1234567");
    }
    scores.push(await player.table.getAttribute("data-score"));
    if (hole === 2) await player.open("golf/");
    if (hole === 3 || hole === 4) await player.button("New deal").click();
    if (hole === 3) {
      await player.menu("Choose a deal");
      await player.button("Resume round at hole 4").click();
    } else if (hole === 4) {
      await page.goto("./");
      await page.getByRole("link", { name: "Resume round at hole 5" }).click();
    } else if (hole < 9) {
      await player.button("Next hole").click();
    }
  }
  const total = scores.reduce((sum, score) => sum + Number(score), 0);
  await expect(page.getByRole("row", { name: /^You/ }).getByRole("cell")).toHaveText([
    ...scores,
    String(total),
  ]);
  await expect(page.getByRole("caption")).toHaveText(/^The round: \d+ over par$/);
});

test("the home page offers to resume a game", async ({ page, player }) => {
  const { deal, moves } = winOf("freecell");
  await player.open(`freecell/?deal=${deal}`);
  await player.drag(moves[0]);
  await player.button("New deal").click();
  await page.getByRole("link", { name: "Openhand: all games" }).click();
  await page.getByRole("link", { name: "Resume FreeCell, Deal 1" }).click();
  await player.expectIn("6S", "c1");
});
