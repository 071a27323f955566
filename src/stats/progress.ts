import { GRADES } from "../attempt/attempt.ts";
import { VARIANTS } from "../games/registry.ts";
import { addDays } from "./dailies.ts";
import { isUnaidedWin, type Summary } from "./summary.ts";
import { cardsOverPar, type ProofOf, resultsInOrder } from "./totals.ts";

/** Daily deals, shuffles, links and entered boards are `other`. */
export const WIN_KINDS = [...GRADES, "other"] as const;
export type WinKind = (typeof WIN_KINDS)[number];

export type Unit = "day" | "week" | "month";

export interface Period {
  /** Its first day, as `YYYY-MM-DD`. */
  readonly start: string;
  /** Unaided ones. */
  readonly wins: Readonly<Record<WinKind, number>>;
  /** The mean, if any deal with a par was played out. */
  readonly overPar: number | undefined;
}

export interface Progress {
  readonly unit: Unit;
  /** Oldest first, with no gaps. */
  readonly periods: readonly Period[];
}

/** As many as can be told apart on the narrowest phone. */
const MOST_PERIODS = 14;
const FEWEST_PERIODS = 7;

/** The first day of the period that holds a date. Weeks start on Monday, as in the calendar. */
const START_OF: Readonly<Record<Unit, (date: string) => string>> = {
  day: (date) => date,
  week: (date) => addDays(date, -((new Date(date).getUTCDay() + 6) % 7)),
  month: (date) => `${date.slice(0, 8)}01`,
};

/** Back from the last date, to the first if there is room. */
function startsOf(unit: Unit, first: string, last: string): [string, ...string[]] {
  const starts: [string, ...string[]] = [START_OF[unit](last)];
  while (starts.length < MOST_PERIODS && (starts.length < FEWEST_PERIODS || starts[0] > first)) {
    starts.unshift(START_OF[unit](addDays(starts[0], -1)));
  }
  return starts;
}

function periodOf(start: string, results: readonly Summary[], proofOf: ProofOf): Period {
  const wins = { gentle: 0, easy: 0, medium: 0, hard: 0, other: 0 };
  for (const { origin } of results.filter(isUnaidedWin))
    wins[origin.kind === "grade" ? origin.grade : "other"]++;
  const overs = results.flatMap((result) => cardsOverPar(result, proofOf) ?? []);
  const overPar = overs.length > 0 ? overs.reduce((sum, over) => sum + over) / overs.length : undefined;
  return { start, wins, overPar };
}

/** By the shortest unit that shows it all, or else the latest months. Nothing until there is a result to chart. */
export function progressOf(
  summaries: readonly Summary[],
  proofOf: ProofOf,
  dateOf: (time: number) => string,
): Progress | undefined {
  const dated = VARIANTS.flatMap((game) => resultsInOrder(summaries.filter((each) => each.game === game)))
    .filter((result) => isUnaidedWin(result) || cardsOverPar(result, proofOf) !== undefined)
    .sort((a, b) => a.settledAt - b.settledAt)
    .map((result) => ({ result, date: dateOf(result.settledAt) }));
  const [first, last] = [dated[0]?.date, dated.at(-1)?.date];
  if (first === undefined || last === undefined) return undefined;
  const unit = (["day", "week"] as const).find((each) => startsOf(each, first, last)[0] <= first) ?? "month";
  const periods = startsOf(unit, first, last).map((start, index, starts) => {
    const next = starts[index + 1];
    const within = dated.filter(({ date }) => date >= start && (next === undefined || date < next));
    return periodOf(
      start,
      within.map(({ result }) => result),
      proofOf,
    );
  });
  return { unit, periods };
}
