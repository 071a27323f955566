import { expect, test } from "vitest";
import { TestClock } from "../../../test/support/web.ts";
import { dealPosition, isWon, positionAfter } from "../../games/referee.ts";
import { Unreachable } from "../base/fetching.ts";
import { Solver } from "./client.ts";
import { SolverService } from "./service.ts";

const DEAL = dealPosition("somerset", 2);
const QUESTION = { position: DEAL, line: true };
const WON = { verdict: "winnable", moves: [], nodes: 1 };
const never = () => new Promise(() => undefined);

/** A worker whose searches end only when the test ends them. Its first few starts fail. */
function setUp(failedStarts = 0) {
  const clock = new TestClock();
  const worker = { starts: 0, searches: [], cancelled: [], explained: [] };
  const service = {
    solve: () => new Promise((resolve) => worker.searches.push(resolve)),
    explain: async (_, mistake) => worker.explained.push(mistake),
    cancel: (job) => worker.cancelled.push(job),
  };
  const start = () =>
    worker.starts++ < failedStarts
      ? { service: { greet: never }, failure: Promise.reject(new Error("No worker")) }
      : { service: { ...service, greet: async () => undefined }, failure: never() };
  return { clock, worker, solver: new Solver(start, clock) };
}

test("a question joins the search under way, and waits no longer than its own time", async () => {
  const { clock, worker, solver } = setUp();
  const answers = [];
  void solver.solve(DEAL, 3).then(({ verdict }) => answers.push(`unasked ${verdict}`));
  await clock.pass(1000);
  void solver.solve(DEAL, 10).then(({ verdict }) => answers.push(`asked ${verdict}`));
  await clock.pass(9999);
  expect([answers, worker.cancelled]).toEqual([["unasked unknown"], []]);
  await clock.pass(1);
  expect([answers.at(-1), worker.searches.length, worker.cancelled]).toEqual(["asked unknown", 1, [1]]);
});

test("a proof is remembered, and an unknown is not", async () => {
  const { clock, worker, solver } = setUp();
  for (const solution of [{ ...WON, verdict: "unknown" }, WON]) {
    const asking = solver.solve(DEAL, 3);
    await clock.pass(0);
    worker.searches.at(-1)(solution);
    await asking;
  }
  expect([await solver.solve(DEAL, 3), worker.searches.length]).toEqual([WON, 2]);
});

test("an explanation is given the line that is already known", async () => {
  const { clock, worker, solver } = setUp();
  const explainMove = () => solver.explain(DEAL, { from: DEAL, move: "draw" }, new AbortController().signal);
  await explainMove();
  const asking = solver.solve(DEAL, 3);
  await clock.pass(0);
  worker.searches[0]({ ...WON, moves: ["AC-f"] });
  await asking;
  await explainMove();
  expect(worker.explained.map(({ solution }) => solution)).toEqual([undefined, ["AC-f"]]);
});

test.each([
  ["judge", "solve", "winnable", 2],
  ["judge", "solve", "unwinnable", 1],
  ["judge", "judge", "winnable", 1],
  ["solve", "judge", "winnable", 1],
])("to %s and then %s a position that is %s takes %i searches", async (first, second, verdict, searches) => {
  const { clock, worker, solver } = setUp();
  for (const request of [first, second]) {
    const asking = solver[request](DEAL, 3);
    await clock.pass(0);
    worker.searches.at(-1)({ ...WON, verdict });
    expect((await asking).verdict).toBe(verdict);
  }
  expect(worker.searches).toHaveLength(searches);
});

test("one who wants a verdict joins the search for a line", async () => {
  const { clock, worker, solver } = setUp();
  const answers = Promise.all([solver.solve(DEAL, 3), solver.judge(DEAL, 3)]);
  await clock.pass(0);
  worker.searches[0](WON);
  expect([await answers, worker.searches.length]).toEqual([[WON, WON], 1]);
});

test("an abort cancels the search, and no answer follows", async () => {
  const { clock, worker, solver } = setUp();
  const asker = new AbortController();
  const asking = solver.solve(DEAL, 3, asker.signal);
  await clock.pass(0);
  asker.abort();
  await expect(asking).rejects.toMatchObject({ name: "AbortError" });
  expect(worker.cancelled).toEqual([1]);
});

test("a worker that fails to load is tried three times, and afresh for the next question", async () => {
  const { clock, worker, solver } = setUp(4);
  const failing = solver.solve(DEAL, 3).catch((error) => error);
  await clock.pass(5000);
  expect([await failing, worker.starts]).toEqual([expect.any(Unreachable), 3]);
  const asking = solver.solve(DEAL, 3);
  await clock.pass(1000);
  worker.searches[0](WON);
  expect(await asking).toEqual(WON);
});

test("the worker solves, and skips a job that was cancelled while it waited", async () => {
  const service = new SolverService();
  const answers = [service.solve(1, QUESTION), service.solve(2, QUESTION)];
  service.cancel(2);
  expect((await Promise.all(answers)).map(({ verdict }) => verdict)).toEqual(["winnable", "unknown"]);
});

test("shortening gives way to a question, with a win no longer than it was given", async () => {
  const service = new SolverService();
  const { moves } = await service.solve(1, QUESTION);
  const shortening = service.shorten(2, DEAL, moves);
  await service.solve(3, { position: dealPosition("somerset", 10), line: false });
  const shortened = await shortening;
  expect([shortened.isDone, isWon(positionAfter(DEAL, shortened.moves))]).toEqual([false, true]);
  expect(shortened.moves.length).toBeLessThanOrEqual(moves.length);
});
