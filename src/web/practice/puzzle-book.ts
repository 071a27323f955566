import { FORMAT_VERSION } from "../../attempt/attempt.ts";
import { turnCount } from "../../attempt/history.ts";
import { endOf, movesOf } from "../../attempt/line.ts";
import {
  dailyPuzzle,
  dailyPuzzleGame,
  levelAfter,
  nextPuzzle,
  type PuzzleResult,
} from "../../coach/practice/choosing.ts";
import type { Exercise } from "../../coach/practice/exercise.ts";
import { exerciseAt } from "../../coach/practice/own-mistake.ts";
import {
  PUZZLE_GAMES,
  type Puzzle,
  type PuzzleGame,
  puzzleExercise,
  puzzleId,
  readPuzzleId,
} from "../../coach/practice/puzzle.ts";
import { isTheme, THEMES } from "../../coach/practice/themes.ts";
import { OpenhandError } from "../../error.ts";
import type { Move } from "../../games/move.ts";
import { GAME_IDS, type GameId, type Position, type Variant } from "../../games/position.ts";
import { play } from "../../games/referee.ts";
import { GAMES, gameFor, VARIANTS } from "../../games/registry.ts";
import type { Clock } from "../base/clock.ts";
import { today } from "../base/format.ts";
import { SECONDS } from "../game/analyst.ts";
import type { PuzzleQuery } from "../progress/addresses.ts";
import { returnsAt, waitingMistakes } from "../progress/mistakes.ts";
import type { Solver } from "../solver/client.ts";
import type { PracticeStore } from "../storage/practice.ts";
import { practiceId, type RecordOf } from "../storage/practice-record.ts";
import { dailyTask, mistakeTask, noneWaiting, puzzleTask, unlistedTask } from "./puzzle-tasks.ts";
import { recordsOrNone, type Task } from "./task.ts";

interface BookParts {
  readonly practice: PracticeStore;
  readonly solver: Solver;
  readonly clock: Clock;
  fetchPuzzles(game: PuzzleGame): Promise<readonly Puzzle[]>;
}

/** A task of the puzzles page, and the addresses that go with it. */
export interface Opened {
  readonly task: Task;
  /** Opens it again in this browser. */
  readonly here: PuzzleQuery;
  /** Opens it in any browser. A mistake on a board that was typed in has none. */
  readonly link: PuzzleQuery | undefined;
  readonly next: PuzzleQuery;
}

export const puzzleGameOf = (name: string | undefined) => PUZZLE_GAMES.find((game) => game === name);

const withPreface = (opened: Opened, detail: string): Opened => ({
  ...opened,
  task: { ...opened.task, opening: { ...opened.task.opening, detail } },
});

const nameIn = ({ id }: { readonly id: string }) => id.slice(id.indexOf("/") + 1);

const NOWHERE = "That link leads to no puzzle, so here is the next one.";

/** Decides which puzzle or mistake an address means. Where it means none, the next puzzle stands in and says why. */
export class PuzzleBook {
  private readonly lists = new Map<PuzzleGame, readonly Puzzle[]>();
  /** What has been opened on this page, by the id of its record, so that one that was skipped is not offered straight back. */
  private readonly seen = new Set<string>();

  constructor(private readonly parts: BookParts) {}

  /** Throws Unreachable if a list or the solver cannot be fetched. */
  async open(query: PuzzleQuery): Promise<Opened> {
    const opened = await this.find(query);
    this.seen.add(opened.task.name);
    return opened;
  }

  async puzzlesOf(game: PuzzleGame): Promise<readonly Puzzle[]> {
    const puzzles = this.lists.get(game) ?? (await this.parts.fetchPuzzles(game));
    this.lists.set(game, puzzles);
    return puzzles;
  }

  async levelIn(game: PuzzleGame): Promise<number> {
    return levelAfter(resultsIn(game, await this.records("puzzle")));
  }

  private records<K extends "puzzle" | "mistake">(kind: K) {
    return recordsOrNone(this.parts.practice, kind, this.parts.clock);
  }

  private async find(query: PuzzleQuery): Promise<Opened> {
    const { id, daily, mistakes } = query;
    if (mistakes !== undefined) return this.mistake(mistakes);
    if (daily === undefined && id === undefined) return this.next(query);
    const found =
      daily === undefined
        ? await this.named(query)
        : await this.ofDay(daily || today(this.parts.clock.now()));
    return found ?? withPreface(await this.next({ game: query.game }), NOWHERE);
  }

  private async next(query: PuzzleQuery): Promise<Opened> {
    const records = await this.records("puzzle");
    const game = puzzleGameOf(query.game) ?? gameWith(query.theme) ?? lastPlayed(records);
    const all = await this.puzzlesOf(game);
    const wanted = all.filter(
      ({ level, theme }) => (query.level ?? `${level}`) === `${level}` && (query.theme ?? theme) === theme,
    );
    const pool = wanted.length > 0 ? wanted : all;
    const unseen = pool.filter(({ id }) => !this.seen.has(recordId(game, id)));
    if (unseen.length === 0) for (const { id } of pool) this.seen.delete(recordId(game, id));
    const puzzle = nextPuzzle(unseen.length > 0 ? unseen : pool, resultsIn(game, records)) as Puzzle;
    const opened = this.listed(game, puzzle, records, wanted.length > 0 ? query : {});
    if (wanted.length === 0)
      return withPreface(opened, "No puzzle has that level and theme, so here is the next one.");
    if (query.game === undefined || query.game === game) return opened;
    const other = GAME_IDS.find((id) => id === query.game);
    return withPreface(
      opened,
      other ? `${GAMES[other].title} has no puzzles, so here is one from ${GAMES[game].title}.` : NOWHERE,
    );
  }

  private async named(query: PuzzleQuery): Promise<Opened | undefined> {
    const { id = "" } = query;
    const listedGame = puzzleGameOf(query.game);
    const puzzle = listedGame && (await this.puzzlesOf(listedGame)).find((each) => each.id === id);
    if (puzzle) return this.listed(listedGame, puzzle, await this.records("puzzle"), query);
    const game = VARIANTS.find((each) => each === query.game);
    const spelt = game && readPuzzleId(game, id);
    const exercise = spelt && (await this.exerciseAt(spelt.start));
    if (!exercise) return undefined;
    const link = { game, id };
    const task = unlistedTask(exercise, { game, start: spelt.deal }, recordId(game, id));
    return { task, here: link, link, next: { game: listedGame } };
  }

  private async ofDay(date: string): Promise<Opened | undefined> {
    try {
      const game = dailyPuzzleGame(date);
      const opened = this.listed(
        game,
        dailyPuzzle(await this.puzzlesOf(game), date),
        await this.records("puzzle"),
        {},
      );
      return { ...opened, task: dailyTask(opened.task, date), here: { daily: date }, link: { daily: date } };
    } catch (error) {
      if (error instanceof OpenhandError) return undefined;
      throw error;
    }
  }

  private listed(
    game: PuzzleGame,
    puzzle: Puzzle,
    records: readonly RecordOf<"puzzle">[],
    filter: PuzzleQuery,
  ): Opened {
    const id = recordId(game, puzzle.id);
    const marks = records.find((record) => record.id === id)?.marks ?? [];
    const { theme, level } = puzzle;
    const record = { version: FORMAT_VERSION, id, kind: "puzzle", game, theme, level, marks } as const;
    const task = puzzleTask(puzzleExercise(game, puzzle), { game, start: puzzle.deal }, record);
    const next = { game, level: filter.level, theme: filter.theme };
    return { task, here: { ...next, id: puzzle.id }, link: { game, id: puzzle.id }, next };
  }

  /** The one that is named, or else the first that is waiting. */
  private async mistake(name: string): Promise<Opened> {
    const all = await this.records("mistake");
    const waiting = waitingMistakes(all, this.parts.clock.now());
    const unseen = waiting.filter(({ id }) => !this.seen.has(id));
    for (const record of new Set([...all.filter((each) => nameIn(each) === name), ...unseen, ...waiting])) {
      const opened = await this.replayed(
        record,
        unseen.some((other) => other !== record),
      );
      if (opened) return opened;
    }
    return withPreface(
      await this.next({}),
      noneWaiting(Math.min(...all.map(returnsAt)), this.parts.clock.now(), all.length),
    );
  }

  private async replayed(record: RecordOf<"mistake">, hasMore: boolean): Promise<Opened | undefined> {
    const { practice } = this.parts;
    const { game, start } = record;
    const made = await practice.replay(record);
    if (!made) return void (await practice.discard(record));
    const [line, move] = made;
    const exercise = await this.exerciseAt(endOf(line), move);
    return (
      exercise && {
        task: mistakeTask(exercise, record, turnCount(line) + 1),
        here: { mistakes: nameIn(record) },
        link: typeof start === "number" ? { game, id: puzzleId(game, start, movesOf(line)) } : undefined,
        next: hasMore ? { mistakes: "" } : { game: puzzleGameOf(gameFor(game).id) },
      }
    );
  }

  private async exerciseAt(from: Position, move?: Move): Promise<Exercise | undefined> {
    const { solver } = this.parts;
    const { signal } = new AbortController();
    const why = move && (await solver.explain(play(from, move), { from, move }, signal));
    return solver.inquire(exerciseAt(from, why), SECONDS.asked, signal);
  }
}

const recordId = (game: Variant, id: string) => practiceId("puzzle", `${game}/${id}`);

/** Every go at a game's puzzles, oldest first. */
function resultsIn(game: GameId, records: readonly RecordOf<"puzzle">[]): PuzzleResult[] {
  return records
    .filter((record) => record.game === game)
    .flatMap(({ id, level, marks }) =>
      marks.map((mark) => ({ ...mark, id: id.slice(recordId(game, "").length), level })),
    )
    .filter(({ result }) => result !== "finished")
    .sort((a, b) => a.at - b.at)
    .map(({ id, level, result }) => ({ id, level, clean: result === "solved" }));
}

/** A theme's lesson is in the game that shows it best. */
function gameWith(theme = ""): PuzzleGame | undefined {
  return PUZZLE_GAMES.find((game) => isTheme(theme) && THEMES[theme].lesson.startsWith(game));
}

function lastPlayed(records: readonly RecordOf<"puzzle">[]): PuzzleGame {
  const playedAt = ({ marks }: RecordOf<"puzzle">) => marks.at(-1)?.at ?? 0;
  return puzzleGameOf([...records].sort((a, b) => playedAt(b) - playedAt(a))[0]?.game) ?? PUZZLE_GAMES[0];
}
