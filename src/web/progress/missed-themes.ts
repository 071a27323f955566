import { isTheme, type Theme } from "../../coach/practice/themes.ts";
import type { GameId } from "../../games/position.ts";
import { gameFor } from "../../games/registry.ts";
import type { RecordOf } from "../storage/practice-record.ts";

export interface MissedTheme {
  readonly theme: Theme;
  /** Where it was missed most. */
  readonly game: GameId;
  readonly mistakes: number;
  /** Those that were missed at the first go. */
  readonly puzzles: number;
}

type Themed = RecordOf<"mistake" | "puzzle">;

function commonestGame(records: readonly Themed[]): GameId {
  const counts = new Map<GameId, number>();
  for (const game of records.map((record) => gameFor(record.game).id))
    counts.set(game, (counts.get(game) ?? 0) + 1);
  return [...counts].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
}

/** The most missed first. */
export function missedThemes(records: readonly Themed[]): MissedTheme[] {
  const missed = records.filter(({ kind, marks }) => kind === "mistake" || marks[0]?.result === "missed");
  return [...new Set(missed.flatMap(({ theme }) => theme ?? []))]
    .filter(isTheme)
    .map((theme) => {
      const own = missed.filter((record) => record.theme === theme);
      const mistakes = own.filter(({ kind }) => kind === "mistake").length;
      return { theme, game: commonestGame(own), mistakes, puzzles: own.length - mistakes };
    })
    .sort((a, b) => b.mistakes + b.puzzles - a.mistakes - a.puzzles);
}
