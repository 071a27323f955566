import { type Card, rankOf } from "../../../cards/card.ts";
import { type Move, movedCard, moveOf } from "../../../games/move.ts";
import { type Position, pile, pileOf, topCard, withPiles } from "../../../games/position.ts";
import { legalMoves, refusal, score } from "../../../games/referee.ts";
import { arrival, cardOf, type Leg, type Route } from "../../route.ts";
import type { Misstep, Try } from "../facts.ts";
import { guide } from "../guide.ts";
import { type ClearingGame, cardsMoved, coversOf, tableauOf, tableauOfRank } from "../layout.ts";
import type { Run, Thread } from "./facts.ts";
import type { FirstTurn } from "./sweep.ts";

// How the runs of a best line lead from what a mistake gave up to the cards that they clear.

/** How many turns of the stock bring up the card that a run starts from. */
const turnOf = (position: Position, [card]: Run) => pile(position, "s").toReversed().indexOf(card) + 1;

/** A run for each card of the tray that a route plays on. */
export function runsOf(route: Route): Run[] {
  const runs: [Card, ...Card[]][] = [];
  for (const leg of route) {
    const [card, tray] = [cardOf(leg), topCard(leg.from, "w")];
    if (!card || !tray) continue;
    if (runs.at(-1)?.at(-1) === tray) runs.at(-1)?.push(card);
    else runs.push([tray, card]);
  }
  return runs;
}

/** Whether the best result needs the card that a mistake played, even once the run that it passed over has been made. */
function isNeededLater({ from, best }: Misstep, played: Card, passedOver?: Run): boolean {
  const [leg, last] = [best[(passedOver?.length ?? 1) - 1], best.at(-1)];
  if (!passedOver || !leg || !last || passedOver.includes(played)) return true;
  const column = pileOf(from, played);
  const { verdict, par } = guide(
    withPiles(leg.from, { [column]: pile(from, column).slice(0, -1), w: [played, ...pile(leg.from, "w")] }),
    { line: false },
  );
  return (par ?? Number(verdict !== "winnable")) > score(arrival(last));
}

/** Whether the better move plays another card of the same rank. */
export function isTwinChoice({ move, better }: Misstep): boolean {
  const [played, other] = [...cardsMoved(move), ...cardsMoved(better)];
  return !!played && !!other && rankOf(played) === rankOf(other);
}

/** Every way to play on from a position until the stock must be turned. */
function runsOpen(from: Position): Card[][] {
  const plays = legalMoves(from).filter((move) => move !== "draw");
  if (plays.length === 0) return [[]];
  return plays.flatMap((move) => runsOpen(arrival({ from, move })).map((run) => [movedCard(move), ...run]));
}

/** The threads of one mistake. */
class Threads {
  private readonly played: Card | undefined;
  private readonly runs: readonly Run[];
  /** The run that was open in place of the mistake. */
  private readonly now: Run | undefined;
  /** Those that begin with the mistake. */
  private readonly own: readonly Card[][];
  private readonly instead: number;
  private readonly covers: ReadonlyMap<Card, readonly Card[]>;

  constructor(
    game: ClearingGame,
    private readonly mistake: Misstep,
    private readonly firstTurn: FirstTurn,
  ) {
    const { from, best } = mistake;
    const played = cardOf(mistake);
    this.played = played;
    this.runs = runsOf(best);
    this.now = best[0] && cardOf(best[0]) ? this.runs[0] : undefined;
    this.own = played ? runsOpen(arrival(mistake)).map((run) => [played, ...run]) : [];
    this.instead = this.own.reduce((most, run) => Math.max(most, run.length), 0);
    this.covers = new Map(tableauOf(from).map((card) => [card, coversOf(game, from, card)]));
  }

  /** From the run of the best line that needed the card played. */
  later(): Thread[] {
    const { played, now, instead } = this;
    const run = played && this.runs.find((each) => each.includes(played));
    if (!run || !isNeededLater(this.mistake, played, now)) return [];
    const rest = run.slice(run.indexOf(played) + 1);
    // If the rest of that run can follow the mistake at once, the harm is in the run passed over.
    const goesOn = this.own.some((other) => rest.every((card) => other.includes(card)));
    if (now && now !== run && rest.length > 0 && goesOn) return [];
    const blocked = rest.find((card) => this.firstTurn(card) > 0);
    const twins = tableauOfRank(arrival(this.mistake), rankOf(played));
    const isOnlyLink = twins.every((twin) => this.isLate(twin, run));
    const standIn = this.standIn(played, run, twins);
    const thread = {
      when: "later",
      run,
      isThisTurn: run === now,
      instead,
      blocked,
      isOnlyLink,
      standIn,
    } as const;
    return this.goalsFrom(run, blocked ?? played).map((end) => ({ ...thread, ...end }));
  }

  /** From the run that was open, to its own cards and to what it alone opens up. */
  passedOver(): Thread[] {
    const { played, now, instead } = this;
    if (!now) return [];
    const thread = { when: "now", run: now, instead } as const;
    const passed = now.slice(1).filter((card) => card !== played);
    const threads: Thread[] = passed.map((goal) => ({ ...thread, goal }));
    // What the run that was chosen can still take holds nothing up, except a twin that it would take instead.
    const twin = isTwinChoice(this.mistake) ? now[1] : undefined;
    const missed = passed.filter((card) => !played || card === twin || this.firstTurn(card) > 0);
    for (const card of new Set(passed.flatMap((cover) => this.under(cover)))) {
      if (now.includes(card)) continue;
      const run = this.runs.find((other) => other.includes(card)) as Run;
      const covers = this.covers.get(card) ?? [];
      const taken = covers.filter((cover) => now.includes(cover));
      const left = covers.filter((cover) => !taken.includes(cover));
      const opens = {
        card,
        covers: left.length,
        step: left.find((cover) => this.isFreedBy(now, cover)),
        run,
        isLate: this.isLate(card, run),
        turn: turnOf(arrival(this.mistake), run),
        wait: taken.includes(now[1] as Card) ? this.firstTurn(now[1] as Card) : 0,
      };
      const isDugAsWell = this.own.some((other) => taken.every((cover) => other.includes(cover)));
      if (isDugAsWell && !(opens.isLate && twin && taken.includes(twin))) continue;
      for (const end of [...this.goalsFrom(run, card), ...missed.map((goal) => ({ goal }))])
        threads.push({ ...thread, opens, ...end });
    }
    return threads;
  }

  private standIn(played: Card, run: Run, twins: readonly Card[]): Thread["standIn"] {
    const { from } = this.mistake.best.find((leg) => cardOf(leg) === played) as Leg;
    const card = twins.find((twin) => !run.includes(twin) && !refusal(from, moveOf(twin, "w")));
    const errand = card && this.runs.find((other) => other.includes(card));
    const next = errand?.[errand.indexOf(card as Card) + 1];
    return card && { card, next };
  }

  private isLate(card: Card, run: Run): boolean {
    return this.firstTurn(card) > turnOf(arrival(this.mistake), run);
  }

  private isFreedBy(run: Run, card: Card): boolean {
    const covers = this.covers.get(card) ?? [];
    return covers.length > 0 && covers.every((cover) => run.includes(cover));
  }

  /** The cards that the best line clears from under one. */
  private under(cover: Card): Card[] {
    return this.runs.flatMap((run) => run.slice(1)).filter((card) => this.covers.get(card)?.includes(cover));
  }

  /** The cards of a run from one of them on, and those under them. */
  private goalsFrom(run: Run, card: Card): Pick<Thread, "goal" | "via">[] {
    const under = (via: Card) => (via === this.played ? [] : this.under(via));
    return run
      .slice(run.indexOf(card))
      .flatMap((via) => [{ goal: via }, ...under(via).map((goal) => ({ goal, via }))])
      .filter(({ goal }) => goal !== this.played);
  }
}

/** Every thread from the run that was open in place of a mistake, and from the later run that needed it or the card played. */
export function threadsOf(game: ClearingGame, mistake: Misstep, firstTurn: FirstTurn): Thread[] {
  const threads = new Threads(game, mistake, firstTurn);
  const passedOver = threads.passedOver();
  // Of two twins, the one that is left can serve a later run. So if they differ in what they uncover, that is the cause.
  const isSettled = isTwinChoice(mistake) && passedOver.some(({ opens }) => opens?.isLate);
  return isSettled ? passedOver : [...threads.later(), ...passedOver];
}

/** The later run that a thread is about, if it is about one. */
export const spoiltRun = ({ when, run, opens }: Thread) => (when === "later" ? run : opens?.run);

/** The cards to dig through, and the links to follow, between the first run of a thread and its goal. */
export function stepsTo(game: ClearingGame, { opens, goal, via, run }: Thread, { from }: Misstep): number {
  const above = (card: Card) => coversOf(game, from, card).length;
  const isOnward = opens && !run.includes(goal) && (via ?? goal) !== opens.card;
  return (opens?.covers ?? 0) + (isOnward ? 1 : 0) + (via ? above(goal) - above(via) : 0);
}

/** How much a thread asks of its reader. The unit is one more card to name. */
export function lengthOf(game: ClearingGame, thread: Thread, mistake: Misstep): number {
  const { run, opens, goal } = thread;
  const played = cardOf(mistake);
  const { via } = thread;
  const last = spoiltRun(thread) ?? run;
  const above = (card: Card) => coversOf(game, mistake.from, card).length;
  const depth = via ? 1 + (above(goal) - above(via)) / 2 : 0;
  const reach = (turnOf(mistake.from, last) + Math.max(0, last.indexOf(via ?? goal))) / 10 + depth;
  // A twin left in place of the card played might serve the later run as well.
  const twinning = isTwinChoice(mistake) && !thread.isThisTurn ? 2 : 0;
  if (thread.when === "later")
    return reach + twinning + (goal === thread.blocked ? 0 : 1) + (thread.blocked ? 0 : 1.5);
  if (opens) return reach + 0.3 + 0.8 * opens.covers + (opens.isLate ? 0 : 3) + (goal === opens.card ? 0 : 1);
  // It is no gain to clear one card in place of another, unless something comes of it.
  const isSwap = played && run.length === 2 && !mistake.best.some((leg) => cardOf(leg) === played);
  return run.indexOf(goal) / 10 + (isSwap ? 2.5 : 0);
}

/** Plays the best line's runs after the mistake, as far as the one that it spoilt goes. Nothing if that one still works. */
export function followUntilBroken(
  game: ClearingGame,
  start: Position,
  mistake: Misstep,
  thread: Thread,
): Try | undefined {
  const [turned] = (thread.opens?.isLate !== false && spoiltRun(thread)) || [];
  const card = thread.opens?.card ?? cardOf(mistake);
  const runs = runsOf(mistake.best);
  const attempt: Move[] = [];
  let at = start;
  const make = (move: Move) => {
    if (refusal(at, move)) return false;
    at = arrival({ from: at, move });
    attempt.push(move);
    return true;
  };
  for (let isDrawn = !!turned; isDrawn; isDrawn = make("draw")) {
    const tray = topCard(at, "w");
    const isWhole = runs
      .find((run) => run[0] === tray)
      ?.slice(1)
      .every((next) => make(moveOf(next, "w")));
    if (tray !== turned || !card) continue;
    const [by] = coversOf(game, at, card);
    const isBroken = !isWhole && attempt.length > 0 && (by || !thread.opens);
    return isBroken ? { attempt, ending: { kind: "broken", card, by } } : undefined;
  }
  return undefined;
}
