import { record, winOf } from "../support/fixtures.ts";
import { Player } from "./support/player.ts";
import { expectTotal, openStats, plant, stored } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

const setHidden = (page, hidden) =>
  page.evaluate(
    (state) => {
      Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
    hidden ? "hidden" : "visible",
  );

test("a reload, another game, Back and a closed tab keep the position and its undo history", {
  tag: "@main",
}, async ({ page, context, player }) => {
  await player.open("somerset/?deal=2");
  const dealt = await player.layout();
  await player.play(["JS-t1", "TH-t1"]);
  const played = await player.layout();
  await page.reload();
  await expect.poll(() => player.layout()).toEqual(played);
  await player.open("golf/");
  await page.evaluate(() => void setTimeout(() => history.back()));
  await expect.poll(() => player.layout().catch(() => "navigating")).toEqual(played);

  await player.drag("JH-t2");
  const next = new Player(await context.newPage());
  await page.close();
  await next.open("somerset/");
  await next.expectIn("JH", "t2");
  for (let turns = 0; turns < 3; turns++) await next.button("Undo").click();
  expect(await next.layout()).toEqual(dealt);
});

test("the clock starts at the first move, stops while hidden, and is kept", async ({ page, player }) => {
  await page.clock.install({ time: 0 });
  await player.open("golf/?deal=4");
  await page.clock.pauseAt(600_000);
  await player.key("draw");
  await page.clock.runFor(5400);
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await page.clock.runFor(2000);
  await expect(player.gauge("Time")).toHaveText("0:07");
  await page.reload();
  await expect(player.gauge("Time")).toHaveText("0:07");
});

test("win, undo, win again is one win", async ({ page, player }) => {
  const moves = await player.openNearEnd(winOf("golf"));
  await player.play(moves, player.key);
  await player.button("Undo").click();
  await player.key(moves.at(-1));
  await player.expectWon();
  await openStats(page);
  await expectTotal(page, "golf", "Played", "1");
  await expectTotal(page, "golf", "Won unaided", "1");
});

test("two tabs never lose each other's moves, even at one attempt", { tag: "@main" }, async ({
  page,
  context,
  player,
}) => {
  await player.open("somerset/?deal=2");
  await player.drag("JS-t1");
  const other = new Player(await context.newPage());
  await other.open("somerset/?deal=2");
  await other.drag("7C-t7");
  // Keys reach a tab without showing it, so that it cannot catch up first.
  await page.keyboard.press("9");
  await other.button("New deal").click();
  const moves = async () =>
    (await stored(page)).map(({ log }) => log.match(/\w\w-t\d+/g)?.join(" ") ?? "").sort();
  await expect.poll(moves).toEqual(["", "JS-t1 7C-t7", "JS-t1 TH-t1"]);
});

test("a damaged record is set aside and reported, and the rest survive", { tag: "@main" }, async ({
  page,
  player,
}) => {
  const damaged = [record("illegal", "somerset", 2, "QD-f", { seenAt: 9 }), { id: "shapeless" }];
  await plant(page, [record("sound", "somerset", 2, "JS-t1"), ...damaged]);
  await expect(page.getByRole("alert")).toHaveText("2 damaged games were set aside. The rest are safe.");
  expect(await stored(page, "set-aside")).toEqual(damaged);
  await player.open("somerset/");
  await player.expectIn("JS", "t1");
});

test("a record from a newer version is left untouched", async ({ page, player }) => {
  const newer = record("newer", "golf", 4, "warp", { version: 99, seenAt: 9e12 });
  await plant(page, [newer]);
  await expect(page.getByRole("alert")).toContainText("newer version");
  await player.open("golf/?deal=4");
  await player.key("draw");
  await expect.poll(async () => (await stored(page)).length).toBe(2);
  expect(await stored(page)).toContainEqual(newer);
});

const TROUBLES = {
  blocked: () => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  },
  "of a newer version": () => {
    indexedDB.open("openhand", 99).onsuccess = (event) => event.target.result.close();
  },
};

async function expectUnsavedPlay(player) {
  await player.open("golf/?deal=4");
  await player.play(["4C-w", "5H-w"], player.key);
  await player.expectIn("5H", "w");
  await expect(player.page.locator(".note-strip")).toContainText(/not being saved|Not saving/);
}

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`with storage ${trouble} the game plays, and says that it is not saving`, async ({ page }) => {
    await page.addInitScript(cause);
    await expectUnsavedPlay(new Player(page));
  });
}

test("with storage full the game plays and says so, and is saved once there is room", async ({
  page,
  context,
  player,
  baseURL,
}) => {
  const browser = await context.newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await expectUnsavedPlay(player);
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await player.open("golf/");
  await player.expectIn("5H", "w");
  await expect(player.button("Rules and strategy")).toBeVisible();
});

test("a review from History closes on that game, and a win after it is said to be with a review", async ({
  page,
  player,
}) => {
  const { moves } = winOf("golf");
  const later = record("later", "golf", 5, "draw give-up", { createdAt: 0, seenAt: 2 });
  await plant(page, [record("reviewed", "golf", 4, moves.slice(0, -1).join(" ")), later]);
  await page.getByRole("link", { name: "Review Golf · Deal 4" }).click();
  await player.button("Close").click();
  await player.button("Undo").waitFor();
  await player.key(moves.at(-1));
  await expect(page.getByText("Won with a review.")).toBeVisible();
  await openStats(page);
  await expect(page.locator(".history .result")).toHaveText(["Won with a review", "Given up"]);
  expect(await stored(page)).toHaveLength(2);
});

test("the browser is asked once to keep the games, and the player is told that it may not", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return false;
    };
  });
  await player.play(await player.openNearEnd(winOf("golf"), 1), player.key);
  await expect.poll(() => page.evaluate(() => sessionStorage.asked)).toBe("1");
  await openStats(page);
  await expect(page.getByText("This browser may clear them")).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("1");
});
