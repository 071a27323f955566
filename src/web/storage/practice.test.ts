import { openDB } from "idb";
import { expect, test } from "vitest";
import { record, storedFixture } from "../../../test/support/fixtures.ts";
import { Browser, fileOf } from "../../../test/support/web.ts";
import { loadSummaries } from "./summaries.ts";

const lesson = (...marks) => ({
  version: 2,
  id: "lesson/golf-moves",
  kind: "lesson",
  game: "golf",
  marks: marks.map(([at, result]) => ({ at, result })),
});
const MISTAKE = {
  ...lesson(),
  id: "mistake/golf/a",
  kind: "mistake",
  theme: "missed-play",
  start: 4,
  after: "4C-w",
  move: "draw",
  madeAt: 5,
};

const all = ({ database }, name) =>
  database.transact("readonly", (reading) => reading.objectStore(name).getAll());
const plant = ({ database }, records) =>
  database.transact("readwrite", (writing) =>
    Promise.all(records.map((each) => writing.objectStore("practice").put(each))),
  );
const exported = async ({ backup }) => JSON.parse(await (await backup.export()).files[0].text());

test("a database of the first release gains its new store, and keeps its games", async () => {
  const browser = new Browser();
  const { attempts } = storedFixture("browser-v1");
  const old = await openDB("openhand", 1, {
    upgrade(database) {
      const store = database.createObjectStore("attempts", { keyPath: "id" });
      store.createIndex("start", ["game", "start"]);
      store.createIndex("seen", ["game", "seenAt"]);
      database.createObjectStore("set-aside", { autoIncrement: true });
      database.createObjectStore("summaries", { keyPath: "id" });
      database.createObjectStore("proofs", { keyPath: "deal" });
      for (const attempt of attempts) store.put(attempt);
    },
  });
  old.close();
  const page = browser.page();
  await page.practice.add(lesson([1, "solved"]));
  expect((await loadSummaries(page.store)).summaries).toHaveLength(attempts.length);
  expect(await all(page, "practice")).toEqual([lesson([1, "solved"])]);
});

test("two tabs' goes at one task are both kept", async () => {
  const browser = new Browser();
  const [one, other] = [browser.page(), browser.page()];
  await Promise.all([one.practice.add(lesson([2, "solved"])), other.practice.add(lesson([1, "missed"]))]);
  expect(await all(one, "practice")).toEqual([lesson([1, "missed"], [2, "solved"])]);
  expect([...browser.localStorage.items.keys()]).toEqual([]);
});

test("with storage full a go is read back and exported, and is saved once there is room", async () => {
  const browser = new Browser();
  browser.isFull = true;
  await browser.page().practice.add(lesson([1, "solved"]));
  const page = browser.page();
  expect([(await exported(page)).practice, await all(page, "practice")]).toEqual([
    [lesson([1, "solved"])],
    [],
  ]);
  browser.isFull = false;
  expect(await page.practice.load("lesson")).toEqual([lesson([1, "solved"])]);
  expect([await all(page, "practice"), page.database.trouble.value]).toEqual([
    [lesson([1, "solved"])],
    undefined,
  ]);
});

test("damaged records are set aside, and a later release's are left as they are", async () => {
  const page = new Browser().page();
  const damaged = [{ id: "lesson/shapeless" }, { ...MISTAKE, id: "mistake/illegal", move: "KS-f" }];
  const later = [
    { ...lesson(), version: 99 },
    { ...lesson(), id: "quiz/1", kind: "quiz" },
  ];
  await plant(page, [...damaged, ...later, MISTAKE]);
  await page.practice.add(lesson([1, "solved"]));
  expect(await exported(page)).toMatchObject({ practice: [MISTAKE, ...later], unread: damaged });
  expect([await all(page, "practice"), page.practice.setAsideCount.value]).toEqual([
    [later[0], MISTAKE, later[1]],
    2,
  ]);
});

test("a time from a clock that was ahead counts as long ago", async () => {
  const page = new Browser().page();
  await page.practice.add(lesson([7, "finished"], [page.clock.now() + 1e9, "missed"]));
  expect(await page.practice.load("lesson")).toEqual([lesson([0, "missed"], [7, "finished"])]);
});

test("an import merges goes, twice changes nothing, and a later release's stay in the file", async () => {
  const page = new Browser().page();
  await page.practice.add(lesson([1, "missed"]));
  const file = fileOf([], { practice: [lesson([2, "solved"]), MISTAKE, { ...MISTAKE, game: "yukon" }] });
  expect(await page.backup.import(file)).toEqual({ games: 0, exercises: 2, newer: 1 });
  expect(await page.backup.import(file)).toEqual({ games: 0, exercises: 0, newer: 1 });
  expect((await exported(page)).practice).toEqual([lesson([1, "missed"], [2, "solved"]), MISTAKE]);
});

test.each([
  { id: "lesson/shapeless" },
  { ...MISTAKE, after: "KS-f" },
  { ...MISTAKE, id: "lesson/golf-moves" },
])("a file with damaged practice is refused whole: %#", async (damaged) => {
  const page = new Browser().page();
  const file = fileOf([record("a", "golf", 4, "draw")], { practice: [MISTAKE, damaged] });
  await expect(page.backup.import(file)).rejects.toThrow("Record of practice 2 in that file is damaged");
  expect([await all(page, "attempts"), await all(page, "practice")]).toEqual([[], []]);
});

test("practice that format 2 exported imports whole, and exports again", async () => {
  const fixture = storedFixture("export-v2-practice");
  const page = new Browser().page();
  expect(await page.backup.import(new Blob([JSON.stringify(fixture)]))).toMatchObject({
    exercises: 3,
    newer: 0,
  });
  expect((await exported(page)).practice).toEqual(fixture.practice);
});
