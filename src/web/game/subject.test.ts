import { expect, test } from "vitest";
import { record, winOf } from "../../../test/support/fixtures.ts";
import { Browser } from "../../../test/support/web.ts";
import { movesOf } from "../../attempt/line.ts";
import { subjectAt, subjectInPlay, writeSubject } from "./subject.ts";

const { store } = new Browser().page();
const addressOf = (fields) => ({ attempt: fields.attempt, fragment: new URLSearchParams(fields) });

test("a link carries every line that was taken back, with its automatic moves", async () => {
  const own = await store.replay(
    record("a", "somerset", 2, "JS-t1 TH-t1 JH-t2 *AS-f 6C-t9 undo redo undo undo 7C-t7"),
  );
  const subject = { ...subjectInPlay(own), at: 1 };
  const fragment = writeSubject(subject);
  expect(fragment).toEqual({ moves: "JS-t1 TH-t1 7C-t7", at: "1", undone: "2:JH-t2 *AS-f 6C-t9" });
  expect(await subjectAt(addressOf(fragment), store, own.attempt)).toEqual({
    ...subject,
    abandoned: [subject.abandoned[0]],
  });
});

test("a stored attempt is reviewed at its best finish", async () => {
  const { deal, moves } = winOf("golf");
  const own = await store.replay(record("a", "golf", deal, `${moves.join(" ")} undo undo`));
  expect(movesOf((await subjectAt(addressOf({ attempt: "a" }), store, own.attempt, own)).line)).toEqual(
    moves,
  );
});

test("an attempt that another browser keeps is said to be so", async () => {
  await expect(subjectAt(addressOf({ attempt: "a" }), store)).rejects.toThrow("kept in another browser");
});
