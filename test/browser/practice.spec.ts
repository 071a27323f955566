import { LESSONS } from "../../src/coach/practice/lessons/all.ts";
import { readData } from "../support/coach.ts";
import { expectTotal } from "./support/storage.ts";
import { expect, PHONE, test } from "./support/test.ts";

test.use(PHONE);

const heading = (page) => page.locator(".verdict h2");

test("a newcomer is offered a lesson, plays it by keyboard, and is not asked again", async ({
  page,
  player,
}) => {
  const lesson = LESSONS.find(({ id }) => id === "golf-moves");
  const offer = page.getByRole("link", { name: "Take a lesson" });
  await player.open("golf/");
  const table = await player.table.boundingBox();
  await offer.waitFor();
  expect(await player.table.boundingBox()).toEqual(table);
  await offer.click();
  await expect(heading(page)).toHaveText(lesson.title);
  await player.play(lesson.solution.split(" "), player.key);
  await expect(page.getByRole("link", { name: "Next lesson" })).toBeVisible();
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await expect(page.getByRole("link", { name: /, done/ })).toHaveText([new RegExp(lesson.title)]);
  await player.open("golf/");
  await page.waitForFunction(() => localStorage["openhand:knows:golf"]);
  await expect(offer).toBeHidden();
});

test.describe("with Golf's stock face down", () => {
  test.use({ settings: { stockFaceDown: true } });

  test("a puzzle hides nothing, explains a wrong try, survives slips, and leads on", async ({
    page,
    player,
  }) => {
    const [{ id, tempting, solution }] = readData("puzzles/golf");
    await page.route("**/puzzles/golf.json", (route) => route.abort(), { times: 3 });
    await page.goto("puzzles/?game=golf");
    await player.button("Try again").click();
    await expect(page).toHaveURL(new RegExp(`game=golf&id=${id}$`));
    await expect(page.locator("[data-pile=s]").first()).toBeAttached();
    await player.key(tempting);
    await expect(page.locator("[data-mark=named]").first()).toBeAttached();
    await page.reload();
    await player.button("Show me why").click();
    await expect(heading(page)).toHaveText("Why it fails");
    await page.goBack();
    await player.button("Take it back").click();
    await player.play(solution, player.key);
    await player.button("Next puzzle").dblclick({ delay: 60 });
    await expect(page).toHaveURL(new RegExp(`id=${readData("puzzles/golf")[1].id}$`));
  });
});

test("a mistake waits on the end screen and the home page until it is tried, and names a theme", async ({
  page,
  player,
}) => {
  await player.open("somerset/?deal=10");
  await player.drag("5C-t8");
  await player.menu("Give up");
  await expect(page.getByRole("link", { name: "One of your mistakes is waiting" })).toBeVisible();
  await page.goto("./");
  await page.getByRole("link", { name: "One of your mistakes is waiting" }).click();
  await player.button("Solution").click();
  await expect(heading(page)).toHaveText("5♠ onto the 6♦");
  await page.goto("puzzles/?mistakes");
  await expect(page.getByText("No mistakes are waiting until")).toBeVisible();
  await page.goto("stats/");
  await expectTotal(page, "somerset", "Played", "1");
  await page.getByRole("link", { name: /^Puzzles: / }).click();
  await expect(page).toHaveURL(/game=somerset&id=.*&theme=parent$/);
});
