import type { BuildingGame } from "../../games/building/rules.ts";
import { prerequisites, withPrerequisites } from "../../games/prerequisites.ts";
import { isWon } from "../../games/referee.ts";
import { arrival, type Leg, type Route } from "../route.ts";
import { achievementsOf, type Stretch } from "./achievements.ts";
import { type Account, type Accounts, TURNING_THE_STOCK } from "./goal.ts";
import { type Play, playsOf, Table } from "./plays.ts";

/** What a move adds to an account's weakness if it does nothing for the goal. Nobody minds a card going home. */
const IDLE_MOVE = 1;
const IDLE_MOVE_HOME = 0.3;
const MOVE_HOME_AFTERWARDS = 0.1;
/** What a move on the table adds to the finish, which has to be told some other way if it has several. */
const LATE_MOVE = 3;

/** The accounts of a building game's moves. A move serves a goal if the one that achieves it has to wait for it. */
export function buildingAccounts(game: BuildingGame, route: Route): Accounts {
  const allPlays = playsOf(game, route);
  const playsBefore = route.map((_, count) => allPlays.findLastIndex(({ index }) => index < count) + 1);
  const needs = prerequisites(route);
  const tables = route.map(({ from }) => new Table(from));
  const wins = isWon(arrival(route.at(-1) as Leg));
  const known = new Map<number, Account[]>();

  function accountsOf(stretch: Stretch, from: number): Account[] {
    return achievementsOf(stretch).map(({ goal, weakness, by }) => {
      const achieving = by.map(({ index }) => index);
      const serving = withPrerequisites(needs, achieving, (index) => index < from);
      const idle = stretch.plays.filter(({ index }) => !serving.includes(index));
      return {
        goal,
        weakness: idle.reduce((sum, play) => sum + (play.goesHome ? IDLE_MOVE_HOME : IDLE_MOVE), weakness),
      };
    });
  }

  /** Stages that differ only in the cards that go home after their goal share this work. */
  function achievedBy(from: number, plays: readonly Play[], count: number): Account[] {
    const last = plays[count] as Play;
    const key = from * route.length + last.index;
    const accounts =
      known.get(key) ??
      accountsOf({ start: tables[from] as Table, plays: plays.slice(0, count + 1), last }, from);
    known.set(key, accounts);
    return accounts;
  }

  return (from, to) => {
    const plays = allPlays.slice(playsBefore[from], playsBefore[to]);
    const [first] = plays;
    if (!first) return [TURNING_THE_STOCK];
    // A draw belongs with the play that it leads to.
    if (plays.at(-1)?.index !== to - 1) return [];

    const look = (tables[from] as Table).lookingAt(first.card);
    const onTable = plays.filter(({ goesHome }) => !goesHome).length;
    if (wins && to === route.length)
      return [{ goal: { kind: "finish", ...look }, weakness: onTable * LATE_MOVE }];
    const cards = plays.map(({ card }) => card);
    const accounts: Account[] =
      onTable > 0 ? [] : [{ goal: { kind: "send-home", cards, ...look }, weakness: 1.5 }];
    // Once the goal is achieved, cards may still go home, but there is no other move and no draw.
    for (let count = plays.length - 1, after = 0; plays[count]?.index === to - 1 - after; count--, after++) {
      for (const { goal, weakness } of achievedBy(from, plays, count)) {
        accounts.push({ goal, weakness: weakness + after * MOVE_HOME_AFTERWARDS });
      }
      if (!plays[count]?.goesHome) break;
    }
    return accounts;
  };
}
