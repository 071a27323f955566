import { describe, expect, test } from "vitest";
import { record, storedFixture } from "../../../test/support/fixtures.ts";
import { Browser, fileOf, nextTask, TestClock } from "../../../test/support/web.ts";
import { Backup } from "./backup.ts";
import { LocalValues } from "./local.ts";
import { loadProofs, proveDeal } from "./proofs.ts";
import { loadSummaries } from "./summaries.ts";

const all = ({ database }, name = "attempts") =>
  database.transact("readonly", (reading) => reading.objectStore(name).getAll());
const plant = ({ database }, records, name = "attempts") =>
  database.transact("readwrite", (writing) =>
    Promise.all(records.map((each) => writing.objectStore(name).put(each))),
  );
const contentOf = async (file) => JSON.parse(await file.text());
const stagesOf = async ({ store }) => (await loadSummaries(store)).summaries.map(({ stage }) => stage);

/** A job that holds its transaction open for as long as it is let. */
async function hog(transaction) {
  for (;;) await transaction.objectStore("attempts").count();
}

describe("the database", () => {
  test("tries again on a new connection when one drops", async () => {
    const browser = new Browser();
    const page = browser.page();
    browser.drops = 2;
    await plant(page, [record("a", "golf", 4, "")]);
    expect([await all(page), page.database.trouble.value]).toEqual([[record("a", "golf", 4, "")], undefined]);
  });

  test("lets go of its locks when the page is left, and finishes the job on its return", async () => {
    const browser = new Browser();
    const [leaving, next] = [browser.page(), browser.page()];
    await all(leaving);
    let tries = 0;
    const job = leaving.database.transact("readwrite", (writing) => (tries++ === 0 ? hog(writing) : "done"));
    await nextTask();
    leaving.database.suspend();
    expect(await all(next)).toEqual([]);
    expect(tries).toBe(1);
    leaving.database.resume();
    expect([await job, leaving.database.trouble.value]).toEqual(["done", undefined]);
  });

  test("waits for a slow read, but not for ever, and never takes silence for an empty store", async () => {
    const browser = new Browser();
    const [other, page] = [browser.page(), browser.page()];
    await Promise.all([all(other), all(page)]);
    void other.database.transact("readwrite", hog, Infinity);
    const loading = loadSummaries(page.store);
    await browser.clock.pass(20_000);
    expect(page.database.trouble.value).toBeUndefined();
    await browser.clock.pass(20_000);
    expect(await loading).toMatchObject({ isWhole: false });
    expect(page.database.trouble.value).toContain("not answering");
    other.close();
  });
});

describe("with storage full", () => {
  test.each(["the database", "localStorage too"])(
    "%s: the game reloads, is exported, and is saved once there is room",
    async (extent) => {
      const browser = new Browser();
      const played = await browser.open("golf", { deal: 4 });
      browser.isFull = true;
      browser.localStorage.isFull = extent !== "the database";
      await played.move("4C-w");
      const tab = await played.reload();
      expect([tab.position, tab.database.trouble.value]).toEqual([
        played.position,
        expect.stringContaining("full"),
      ]);
      expect((await contentOf((await tab.backup.export()).files[0])).attempts).toMatchObject([
        { log: "4C-w" },
      ]);
      browser.isFull = false;
      await tab.store.recover();
      expect([await all(tab), tab.database.trouble.value]).toMatchObject([[{ log: "4C-w" }], undefined]);
      expect([...browser.localStorage.items.keys(), ...tab.sessionStorage.items.keys()].join()).not.toContain(
        "unsaved",
      );
    },
  );
});

test("small values are kept in memory where storage is blocked", () => {
  const local = new LocalValues(() => {
    throw new DOMException("Denied", "SecurityError");
  });
  local.write("key", [1]);
  expect([local.read("key"), local.keys("k")]).toEqual([[1], ["key"]]);
});

describe("records", () => {
  test("that are damaged are set aside, and those of a later release are left as they are", async () => {
    const page = new Browser().page();
    const damaged = [record("illegal", "golf", 4, "QD-f", { seenAt: 9 }), { id: "shapeless" }];
    const later = [
      record("later", "golf", 4, "warp", { version: 99, seenAt: 8 }),
      record("yukon", "yukon", 4, ""),
    ];
    const sound = record("sound", "golf", 4, "draw");
    await plant(page, [...damaged, ...later, sound]);
    expect((await page.store.latest("golf")).attempt.id).toBe("sound");
    expect(await loadSummaries(page.store)).toMatchObject({ summaries: [{ id: "sound" }], newer: 2 });
    expect([await all(page, "set-aside"), page.store.setAsideCount.value]).toEqual([damaged, 2]);
    expect(await all(page)).toEqual([later[0], sound, later[1]]);
  });

  test("that format 1 left in the journal, or summed up in its cache, open whole", async () => {
    const browser = new Browser();
    const page = browser.page();
    browser.localStorage.setItem(
      "openhand:unsaved:b",
      JSON.stringify(record("b", "golf", 4, "draw give-up")),
    );
    await plant(page, [record("a", "golf", 4, "?draw")]);
    await plant(page, [{ id: "a", stage: "under-way", aided: true, logLength: 5 }], "summaries");
    expect((await loadSummaries(page.store)).summaries).toMatchObject([
      { aids: ["hint"] },
      { stage: "given-up" },
    ]);
  });
});

test("only a proof is cached", async () => {
  const page = new Browser().page();
  await plant(page, [{ deal: "somerset/1", verdict: "unknown" }], "proofs");
  for (const [start, verdict] of [
    [2, "unknown"],
    [3, "winnable"],
  ])
    await proveDeal(page.store, { judge: async () => ({ verdict }) }, { game: "somerset", start });
  expect([...(await loadProofs(page.store)).keys()]).toEqual(["somerset/3"]);
});

describe("export and import", () => {
  test.each(["export-v1", "export-v2"])(
    "%s imports whole, twice changes nothing, and it exports again",
    async (name) => {
      const fixture = storedFixture(name);
      const page = new Browser({
        clock: Object.assign(new TestClock(), { time: Date.parse("2027-01-01") }),
      }).page();
      const file = new Blob([JSON.stringify(fixture)]);
      expect(await page.backup.import(file)).toEqual({
        games: fixture.attempts.length,
        exercises: 0,
        newer: 0,
      });
      expect(await page.backup.import(file)).toEqual({ games: 0, exercises: 0, newer: 0 });
      const again = await contentOf((await page.backup.export()).files[0]);
      expect(again.settings).toEqual(fixture.settings);
      expect(again.attempts).toMatchObject(fixture.attempts.map((attempt) => ({ ...attempt, version: 2 })));
    },
  );

  test("counts no deal that was never played, and leaves a later release's games in the file", async () => {
    const page = new Browser().page();
    const file = fileOf([
      record("a", "golf", 4, ""),
      record("b", "golf", 4, "draw"),
      record("c", "yukon", 4, ""),
    ]);
    expect(await page.backup.import(file)).toEqual({ games: 1, exercises: 0, newer: 1 });
  });

  test("whatever is exported imports: a large store in parts, and a damaged log apart", async () => {
    const LIMIT = 2000;
    const backupOf = ({ store, practice, settings, clock }) =>
      new Backup(store, practice, settings, clock, LIMIT);
    const from = new Browser().page();
    const games = Array.from({ length: 40 }, (_, index) => record(`é${index}`, "golf", 4, "4C-w give-up"));
    await plant(from, [record("illegal", "golf", 4, "KS-f"), ...games]);
    const { files } = await backupOf(from).export();
    expect(files.length).toBeGreaterThan(2);
    expect((await contentOf(files.at(-1))).unread).toMatchObject([{ id: "illegal" }]);
    const to = new Browser().page();
    for (const file of files) await backupOf(to).import(file);
    expect(await stagesOf(to)).toEqual(Array(40).fill("given-up"));
  });

  test.each([
    [new Blob(['{"format":"openhand"']), "not an Openhand export, or it is damaged"],
    [new Blob(["[1,2,3]"]), "not an Openhand export"],
    [fileOf([], { version: 99 }), "newer version"],
    [
      fileOf([record("a", "golf", 4, "draw"), record("b", "golf", 4, "KS-f")], { settings: { felt: "red" } }),
      "Game 2 in that file is damaged",
    ],
    [{ size: 201 * 2 ** 20 }, "over the limit of 200 MB"],
  ])("a wrong file is refused, and nothing changes: %#", async (file, message) => {
    const page = new Browser().page();
    await expect(page.backup.import(file)).rejects.toThrow(message);
    expect([await all(page), page.settings.chosen()]).toEqual([[], {}]);
  });
});
