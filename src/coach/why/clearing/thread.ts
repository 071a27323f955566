// The way from a mistake to a card that it strands, cut into the run that it spoilt and what came of that.

import { type Card, rankOf } from "../../../cards/card.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { arrival, cardOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { cardsMoved, tableauOfRank } from "../layout.ts";
import { aftermathOf, isStranded } from "./aftermath.ts";
import type { Run, Thread } from "./facts.ts";
import { TINY_RUN } from "./facts.ts";
import { harmlessHalf } from "./harm.ts";
import { type Baseline, baselineOf, type KnockOn, KnockOns, pathTo } from "./knock-ons.ts";
import { isTwinChoice, longestOf, runsOpen } from "./plays.ts";
import type { FirstTurn } from "./sweep.ts";

/** A card under more than this many others is not what a move was for. */
const NEAR = 3;

/** What a thread counts against itself, beside its knock-ons. The unit is one more card to name. */
const HANDICAPS = {
  /** The card said to be missed can be played at once. */
  inSight: 7,
  /** The card played does as much for the card to be uncovered, or for another of its rank. */
  alike: 2,
  /** The card to be uncovered has others on it still. */
  distant: 0.7,
  /** Nothing joins the stranded card to it. */
  untraced: 3,
  /** What it blames is proved to lose nothing by itself. */
  harmless: 8,
};

export interface WeighedThread {
  readonly thread: Thread;
  /** How much it asks of its reader. The unit is one more card to name. */
  readonly length: number;
}

/** A path in three parts. Any but the first may be missing. */
interface Parts {
  readonly first: KnockOn;
  /** A card that the run passed over would have uncovered. */
  readonly opening?: KnockOn;
  /** The end of the first run, or of that card's. */
  readonly goal: KnockOn;
  readonly onward: readonly KnockOn[];
}

/** The ways to cut a path: the first sentence may tell what the run passed over would have uncovered, or leave that to the second. */
function cutsOf(knockOns: KnockOns, path: readonly KnockOn[]): Parts[] {
  const first = path[0] as KnockOn;
  const cutFrom = (start: number, opening?: KnockOn): Parts => {
    const next = path.findIndex(({ kind }, index) => index > start && kind !== "follows");
    const end = next < 0 ? path.length : next;
    return { first, opening, goal: path[end - 1] as KnockOn, onward: path.slice(end) };
  };
  const plain = cutFrom(0);
  const [opening] = plain.onward;
  if (first.kind !== "passed") return [plain];
  if (opening?.kind !== "covered") {
    // The card under it may still go in time, but only by the play that does the harm.
    const [card] = knockOns
      .under(plain.goal.card)
      .filter((each) => !knockOns.runOf(first.card).includes(each));
    const uncovered = card && {
      card,
      kind: "covered" as const,
      cause: plain.goal,
      length: plain.goal.length + 1,
    };
    return uncovered ? [plain, { first, opening: uncovered, goal: uncovered, onward: [] }] : [plain];
  }
  return [cutFrom(path.indexOf(opening), opening), plain];
}

class Threads {
  private readonly baseline: Baseline;
  /** The runs that begin with the mistake. */
  private readonly own: readonly (readonly Card[])[];
  private readonly harmless?: KnockOn["kind"];
  /** What all its threads have in common. */
  private readonly ofMistake: Pick<Thread, "played" | "isLast" | "reachesBetter" | "instead">;

  constructor(
    private readonly game: RunGame,
    private readonly mistake: Misstep,
    firstTurn: FirstTurn,
  ) {
    this.baseline = baselineOf(game, mistake, firstTurn);
    this.harmless = harmlessHalf(mistake);
    const played = cardOf(mistake);
    this.own = played ? runsOpen(arrival(mistake)).map((run) => [played, ...run]) : [[]];
    this.ofMistake = {
      played,
      isLast: !!played && tableauOfRank(mistake.from, rankOf(played)).length === 1,
      reachesBetter: cardsMoved(mistake.better).some((card) => this.canTake(card)),
      instead: longestOf(this.own),
    };
  }

  against(rest: Route): WeighedThread[] {
    const knockOns = new KnockOns(this.baseline, rest);
    const ends = knockOns.all();
    const traced = ends.flatMap((end) =>
      cutsOf(knockOns, pathTo(end)).flatMap((parts) => {
        const stranded = isStranded(knockOns, end.card) ? end.card : undefined;
        return stranded || parts.onward.length === 0 ? this.weighed(knockOns, parts, stranded) : [];
      }),
    );
    const late = ends.filter(({ card }) => knockOns.delayOf(card) > 0);
    const [nearest = ends[0]] = late
      .filter(({ kind }) => kind === "covered" || kind === "robbed")
      .concat(late);
    const stranded = [...knockOns.best.keys()].find((card) => isStranded(knockOns, card));
    if (!nearest || !stranded || traced.some(({ thread }) => thread.aftermath)) return traced;
    return [...traced, this.weighed(knockOns, cutsOf(knockOns, pathTo(nearest))[0] as Parts, stranded)];
  }

  private weighed(knockOns: KnockOns, parts: Parts, stranded?: Card): WeighedThread {
    const last = parts.onward.at(-1) ?? parts.goal;
    const isTraced = last.card === stranded;
    const thread = this.threadOf(knockOns, parts);
    const ending = stranded && aftermathOf(this.game, knockOns, thread, parts.onward, stranded);
    const isPassed = parts.first.kind === "passed";
    const isInSight =
      !thread.fork &&
      this.canTake(parts.goal.card, isPassed ? (parts.opening?.cause ?? parts.first).card : undefined);
    return {
      thread: { ...thread, aftermath: ending?.aftermath },
      length:
        // What became of the run itself is told without the way to the card left.
        (ending && !("victim" in ending.aftermath.setback) ? parts.goal : last).length +
        (ending?.length ?? 0) +
        (stranded && !isTraced ? HANDICAPS.untraced : 0) +
        (isInSight ? HANDICAPS.inSight : 0) +
        (parts.first.kind === this.harmless ? HANDICAPS.harmless : 0) +
        (thread.opens && this.uncoversLike(thread.opens.card) ? HANDICAPS.alike : 0) +
        (thread.opens?.covers ? HANDICAPS.distant : 0),
    };
  }

  private threadOf(knockOns: KnockOns, { first, opening, goal }: Parts): Thread {
    const run = knockOns.runOf(first.card);
    const lostBeneath = knockOns.under(goal.card).filter((card) => knockOns.isLost(card));
    // A card passed over and stranded is a small loss by itself, beside a long run that lay under it.
    const isLong = (card: Card) =>
      knockOns.runOf(card).filter((each) => knockOns.isLost(each)).length > TINY_RUN;
    const opened =
      opening?.card ??
      (goal === first && first.kind === "passed" && knockOns.isLost(first.card)
        ? lostBeneath.find(isLong)
        : undefined);
    return {
      when: first.kind === "passed" ? "now" : "later",
      run,
      opens: opened && {
        card: opened,
        covers: knockOns.coversOf(opened).filter((cover) => !run.includes(cover)).length,
        run: knockOns.runOf(opened),
      },
      ...this.ofMistake,
      stock: knockOns.stock,
      goal: goal.card,
      fork: first.kind === "passed" && !opening ? this.forkAt(goal.card, run) : undefined,
      lostBeneath: lostBeneath.filter((card) => knockOns.coversOf(card).length <= NEAR),
    };
  }

  /** Whether the mistake's own run can take either card. */
  private canTake(card: Card, other?: Card): boolean {
    return this.own.some((own) => own.some((each) => each === card || each === other));
  }

  private uncoversLike(opened: Card): boolean {
    const played = cardOf(this.mistake);
    return [...this.baseline.covers].some(
      ([card, covers]) =>
        covers.includes(played as Card) &&
        (card === opened || (rankOf(card) === rankOf(opened) && covers.length === 1)),
    );
  }

  /** For a card that the mistake's own run can still take: another of the best run that it then cannot. */
  private forkAt(card: Card, [, ...best]: Run): Card | undefined {
    const runs = this.own.filter((own) => own.includes(card));
    const others = best.filter((other) => runs.length > 0 && !runs.some((own) => own.includes(other)));
    const rival = others.findLast((other) => this.canTake(other));
    // If one twin merely stands in for the other, the run is as long either way.
    const played = cardOf(this.mistake) as Card;
    const isSwap =
      isTwinChoice(this.mistake) &&
      !best.includes(played) &&
      [card, rival].some((each) => each && rankOf(each) === rankOf(played));
    return isSwap ? undefined : rival;
  }
}

/** The threads from a mistake to the cards that it affects in each of `rests`, the best lines from after it. */
export function threadsOf(
  game: RunGame,
  mistake: Misstep,
  rests: readonly Route[],
  firstTurn: FirstTurn,
): WeighedThread[] {
  const threads = new Threads(game, mistake, firstTurn);
  return rests.flatMap((rest) => threads.against(rest));
}

/** The later run that a thread is about, if it is about one. */
export const spoiltRun = ({ when, run, opens }: Thread) => (when === "later" ? run : opens?.run);
