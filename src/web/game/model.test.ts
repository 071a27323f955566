// Plays at random in several tabs, through reloads, storage faults and moves to a new browser. After each step,
// storage must hold every move made, and the figures must equal a recount from a plain diary of what the player did.
import fc from "fast-check";
import { expect, test } from "vitest";
import { solveOnce } from "../../../test/support/coach.ts";
import { Browser } from "../../../test/support/web.ts";
import { finishingMoves } from "../../attempt/autoplay.ts";
import { hasEnded, isPlayedOut } from "../../attempt/history.ts";
import { writeAction } from "../../attempt/log-text.ts";
import { fromStored } from "../../attempt/stored.ts";
import { dealPosition, legalMoves, replay, score } from "../../games/referee.ts";
import { writeBoard } from "../../notation/write-board.ts";

/** Three moves from where the game ends or finishes itself, so that random play often wins and often loses. */
function endgame(game, deal) {
  const start = dealPosition(game, deal);
  const positions = replay(start, solveOnce(start).moves);
  const end = positions.findIndex((position) => finishingMoves(position));
  return writeBoard(positions.at((end < 0 ? -1 : end) - 3));
}

const rootOf = ({ id }) => id.split("~")[0];

const deedsOf = ({ log }) =>
  log
    .filter(({ type, by }) => !["pause", "aid"].includes(type) && by !== "auto")
    .map((deed) => `${writeAction(deed)} `)
    .join("");

class World {
  /** Each thing that the player did: when, in which attempt, after what, and the score if it ended the game. */
  diary = [];
  tabs = [];
  emigrations = 0;

  constructor(game, boards) {
    Object.assign(this, { game, boards, browser: new Browser() });
  }

  act(tab, action) {
    const before = deedsOf(tab.attempt);
    action();
    const deeds = deedsOf(tab.attempt);
    const root = rootOf(tab.attempt);
    if (deeds === before || this.diary.some((entry) => entry.root === root && entry.deeds === deeds)) return;
    const ending = isPlayedOut(tab.position) ? score(tab.position) : undefined;
    this.diary.push({ root, deeds, ending, at: this.browser.clock.time });
  }

  recount() {
    const moved = this.diary.filter(({ deeds }) => /\w\w-[tfw]|draw/.test(deeds));
    const attempts = [...new Set(moved.map(({ root }) => root))].map((root) =>
      moved.filter((entry) => entry.root === root),
    );
    const results = attempts.flatMap((entries, index) => {
      const [best] = entries.filter(({ ending }) => ending !== undefined).sort((a, b) => a.ending - b.ending);
      const isLastWord = (entry) =>
        !entries.some((other) => other !== entry && other.deeds.startsWith(entry.deeds));
      const givenUp = entries.find((entry) => entry.deeds.endsWith("give-up ") && isLastWord(entry));
      const cause = best ?? givenUp ?? attempts[index + 1]?.[0];
      return cause ? { at: cause.at, mark: best?.ending === 0 ? "W" : "L" } : [];
    });
    const marks = results
      .sort((a, b) => a.at - b.at)
      .map(({ mark }) => mark)
      .join("");
    const runs = marks.split("L").map((run) => run.length);
    return {
      played: marks.length,
      won: marks.replaceAll("L", "").length,
      streak: runs.at(-1),
      bestStreak: Math.max(...runs),
    };
  }

  async check() {
    await this.browser.settle();
    const { store } = this.browser.page();
    const { records } = await store.select(
      (reading) => reading.objectStore("attempts").getAll(),
      () => true,
    );
    const kept = records.map(fromStored);
    for (const { root, deeds } of this.diary)
      expect(
        kept.some((attempt) => attempt.id.startsWith(root) && deedsOf(attempt).startsWith(deeds)),
        deeds,
      ).toBe(true);
    expect(await this.browser.totals(this.game, () => undefined)).toMatchObject(this.recount());
  }
}

const pick = (items, number) => items[number % items.length];

const STEPS = {
  move(world, tab, number) {
    const moves = hasEnded(tab.session.current.history) ? [] : legalMoves(tab.position);
    if (moves.length > 0) world.act(tab, () => tab.play.move(pick(moves, number)));
  },
  goodMove(world, tab) {
    const [move] = solveOnce(tab.position).moves;
    if (move) world.act(tab, () => tab.play.move(move));
  },
  undo: (world, tab) => world.act(tab, () => tab.play.undo()),
  redo: (world, tab) => world.act(tab, () => tab.play.redo()),
  giveUp: (world, tab) => world.act(tab, () => tab.play.giveUp()),
  restart: (_, tab) => tab.lobby.restart(),
  choose: (world, tab, number) =>
    tab.lobby.choose({ game: tab.game, start: pick(world.boards, number), origin: { kind: "link" } }),
  review: (_, tab) => tab.session.noteReview(tab.session.current),
  comeBack: (_, tab) => tab.session.attend(true),
  hide: (_, tab) => tab.session.attend(false),
  autoPlay(world, tab, number) {
    tab.settings.change({ autoPlay: pick(["safe", "off"], number) });
    for (const other of world.tabs) other.settings.reread();
  },
  async secondTab(world) {
    world.tabs = [world.tabs.at(-1), await world.browser.open(world.game)];
  },
  async lookAtOld(world, _, number) {
    (await world.browser.open(world.game, { id: pick(world.diary, number)?.root })).close();
  },
  async moveAndReloadAtOnce(world, tab, number) {
    STEPS.move(world, tab, number);
    const deeds = deedsOf(tab.attempt);
    const reloaded = await tab.reload();
    world.tabs = world.tabs.map((each) => (each === tab ? reloaded : each));
    expect(reloaded.attempt.start).toBe(tab.attempt.start);
    if (world.tabs.length === 1) expect(deedsOf(reloaded.attempt).slice(0, deeds.length)).toBe(deeds);
  },
  fill({ browser }) {
    browser.isFull = !browser.isFull;
  },
  dropConnection({ browser }, _, number) {
    browser.drops = 1 + (number % 2);
  },
  async emigrate(world, tab) {
    const [file] = (await tab.backup.export()).files;
    for (const each of world.tabs) each.close();
    world.browser = new Browser({ clock: world.browser.clock, seed: ++world.emigrations * 7919 });
    const arrived = await world.browser.open(world.game, { deal: world.boards[0] });
    await arrived.backup.import(file);
    await arrived.backup.import(file);
    world.tabs = [arrived];
  },
};

const WEIGHTS = { move: 5, goodMove: 8, undo: 2, restart: 2, choose: 2, secondTab: 2 };

const steps = fc.array(
  fc.tuple(
    fc.oneof(
      ...Object.keys(STEPS).map((name) => ({ weight: WEIGHTS[name] ?? 1, arbitrary: fc.constant(name) })),
    ),
    fc.nat(1),
    fc.nat(99),
  ),
  { maxLength: 50, size: "max" },
);

test.each([
  ["golf", [4, 1]],
  ["somerset", [2, 10]],
])("in %s no move is lost, and the figures equal a plain recount", async (game, deals) => {
  const boards = deals.map((deal) => endgame(game, deal));
  let wins = 0;
  await fc.assert(
    fc.asyncProperty(steps, async (plan) => {
      const world = new World(game, boards);
      world.tabs = [await world.browser.open(game, { deal: boards[0] })];
      for (const [name, tabNumber, number] of plan) {
        world.browser.clock.time += 1000;
        await STEPS[name](world, pick(world.tabs, tabNumber), number);
        await world.check();
      }
      wins += world.recount().won;
    }),
    { numRuns: 25 },
  );
  expect(wins).toBeGreaterThan(5);
});
