import { record, winOf } from "../support/fixtures.ts";
import { Player } from "./support/player.ts";
import { plant } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

/** Fails matching requests until the function that it gives is called. */
async function cutOff(context, pattern) {
  await context.route(pattern, (route) => route.abort());
  return () => context.unroute(pattern);
}

test("one failed request for a daily list, the coach or its worker goes unnoticed", async ({
  context,
  page,
  player,
}) => {
  for (const pattern of ["**/daily/*", "**/deferred-*.js", "**/deferred-*.css", "**/worker-*"])
    await context.route(pattern, (route) => route.abort(), { times: 1 });
  await player.open("golf/?daily=2026-12-25");
  await expect(player.gauge("Par")).toHaveText("0");
  await expect(page.locator(".deal-chip")).toContainText("Daily");
  await expect(player.dialog).toHaveCount(0);
});

test("without its daily list the page says so over another deal, and can try again", async ({
  context,
  page,
  player,
}) => {
  const restore = await cutOff(context, "**/daily/*");
  await player.open("golf/?daily=2026-12-25");
  await expect(player.note).toContainText("The daily deal could not be fetched.");
  await expect(page).toHaveURL(/daily=2026-12-25$/);
  await restore();
  await player.button("Try again").click();
  await expect(page.locator(".deal-chip")).toContainText("Daily");
});

test("without the coach the game plays, and the end screen comes when the network does", async ({
  context,
  page,
  player,
}) => {
  const { deal, moves } = winOf("golf");
  await plant(page, [record("almost", "golf", deal, moves.slice(0, -1).join(" "))]);
  const restore = await cutOff(context, "**/deferred-*");
  await player.open("golf/");
  await player.key(moves.at(-1));
  await expect(player.note).toContainText("could not be fetched");
  await restore();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByRole("heading", { name: "Cleared" })).toBeVisible();
});

test("slow storage gets a deal to play meanwhile, then the game under way, and is not called empty", async ({
  page,
  context,
}) => {
  await plant(page, [record("mine", "golf", 4, "4C-w")]);
  // Another tab holds the database's lock until it is told to let go.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("openhand").onsuccess = ({ target }) => {
          const attempts = target.result.transaction("attempts", "readwrite").objectStore("attempts");
          const hold = () => {
            if (!window.letGo) attempts.count().onsuccess = hold;
          };
          resolve(hold());
        };
      }),
  );
  const [table, statistics] = [new Player(await context.newPage()), await context.newPage()];
  await Promise.all([statistics.goto("stats/"), table.open("golf/")]);
  await expect(table.note).toContainText("slow to load");
  await expect(statistics.getByText("storage is slow to answer")).toBeVisible();
  await page.evaluate(() => Object.assign(window, { letGo: true }) && undefined);
  await table.expectIn("4C", "w");
  await expect(statistics.locator(".history li")).toHaveCount(1);
});
