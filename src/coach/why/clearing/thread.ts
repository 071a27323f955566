// The way from a mistake to a card that it strands, cut into the run that it spoilt and what came of that.

import { type Card, rankOf } from "../../../cards/card.ts";
import { pileNumber, pileOf, topCard } from "../../../games/position.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { liesInRows } from "../../../notation/screen-rows.ts";
import { arrival, cardOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { cardsMoved, hostRanks, tableauOfRank } from "../layout.ts";
import { aftermathsOf } from "./aftermath.ts";
import type { Run, Spoiling, Thread } from "./facts.ts";
import { weigh } from "./faults.ts";
import { harmlessHalf } from "./harm.ts";
import { type Baseline, baselineOf, KnockOns } from "./knock-ons.ts";
import { isTwinChoice, longestOf, runsOpen } from "./plays.ts";
import type { RunSweep } from "./run-sweep.ts";

export interface WeighedThread {
  readonly thread: Thread;
  /** Lower is plainer. */
  readonly length: number;
}

/** What the mistake did to a run, and the card of that, or of the run it led to, that goes late. */
interface Head extends Pick<Thread, "when" | "run" | "goal" | "opens"> {
  /** Whether the mistake's own run can take the cards said to be missed. */
  readonly inSight?: boolean;
}

class Threads {
  private readonly baseline: Baseline;
  /** The runs that begin with the mistake. */
  private readonly own: readonly (readonly Card[])[];
  private readonly harmless?: Thread["when"];
  /** What all its threads have in common. */
  private readonly ofMistake: Pick<Thread, "played" | "isLast" | "reachesBetter" | "instead" | "stock">;

  constructor(
    private readonly game: RunGame,
    private readonly mistake: Misstep,
    sweep: RunSweep,
  ) {
    this.baseline = baselineOf(game, mistake, sweep);
    const half = harmlessHalf(mistake);
    this.harmless = half && (half === "spent" ? "later" : "now");
    const played = cardOf(mistake);
    this.own = played ? runsOpen(arrival(mistake)).map((run) => [played, ...run]) : [[]];
    this.ofMistake = {
      played,
      isLast: !!played && tableauOfRank(mistake.from, rankOf(played)).length === 1,
      reachesBetter: cardsMoved(mistake.better).some((card) => this.canTake(card)),
      instead: longestOf(this.own),
      stock: this.baseline.stock,
    };
  }

  against(rest: Route): WeighedThread[] {
    const knockOns = new KnockOns(this.baseline, rest);
    return [...this.passedOver(knockOns), ...this.spentTooSoon(knockOns)].flatMap(({ inSight, ...head }) => {
      const spoiling = this.spoilingOf(knockOns, head);
      return aftermathsOf(this.game, knockOns, spoiling).map((aftermath) => {
        const thread = { ...spoiling, aftermath };
        const isPriced = "way" in aftermath.outlook && aftermath.outlook.way[0] === spoiling.played;
        return {
          thread,
          length: weigh(knockOns, thread, {
            inSight: inSight && !isPriced,
            harmless: head.when === this.harmless,
          }),
        };
      });
    });
  }

  /** The run that the better move begins, and each later run that lacks a card which that would have uncovered. */
  private passedOver(knockOns: KnockOns): Head[] {
    const [better] = cardsMoved(this.mistake.better);
    if (!better) return [];
    const run = knockOns.runOf(better);
    const isLate = (card: Card) => knockOns.isLate(card);
    const missed = run.slice(1).filter((card) => card === better || isLate(card));
    const direct = missed.map((goal): Head => {
      const inSight = (this.canTake(goal) || this.canTake(better)) && !this.forkAt(goal, run);
      return { when: "now", run, goal, inSight };
    });
    const opened = [...knockOns.best.keys()].filter(isLate).flatMap((card) => {
      const lids = missed.filter((cover) => knockOns.holdsDown(cover, card));
      if (lids.length === 0) return [];
      const covers = knockOns.coversOf(card).filter((cover) => !run.includes(cover)).length;
      const opens = { card, covers, run: knockOns.runOf(card) };
      const inSight = lids.every((lid) => this.canTake(lid));
      // If it can still be uncovered in time, a reader asks what is wrong with that.
      const goals = knockOns.mustMiss(card) ? opens.run.slice(opens.run.indexOf(card)) : lids;
      return goals.filter(isLate).map((goal): Head => ({ when: "now", run, opens, goal, inSight }));
    });
    return [...direct, ...opened];
  }

  /** The later run that needed the card played. */
  private spentTooSoon(knockOns: KnockOns): Head[] {
    const { played } = this.ofMistake;
    if (!played || !knockOns.best.has(played) || knockOns.delayOf(played) === 0) return [];
    const run = knockOns.runOf(played);
    const others = run.slice(1).filter((card) => card !== played);
    const late = others.filter((card) => knockOns.isLate(card));
    // If none goes late, the harm is in what they now take instead.
    return (late.length > 0 ? late : others).map((goal) => ({ when: "later", run, goal }));
  }

  private spoilingOf(knockOns: KnockOns, head: Head): Spoiling {
    const { when, run, goal, opens } = head;
    return {
      ...head,
      ...this.ofMistake,
      needs: hostRanks(this.game, rankOf(goal)),
      blocks: this.blockedBy(knockOns, goal),
      fork: when === "now" && !opens ? this.forkAt(goal, run) : undefined,
    };
  }

  private blockedBy(knockOns: KnockOns, card: Card): Thread["blocks"] {
    const { from } = this.mistake;
    if (!liesInRows(this.game)) return { column: pileNumber(pileOf(from, card)) };
    const cards: readonly (Card | undefined)[] = [card, ...knockOns.everyUnder(card)];
    const [tops = []] = this.game.rules.rows;
    return { peaks: tops.filter((peak) => cards.includes(topCard(from, `t${peak}`))) };
  }

  private canTake(card: Card): boolean {
    return this.own.some((own) => own.includes(card));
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
  sweep: RunSweep,
): WeighedThread[] {
  const threads = new Threads(game, mistake, sweep);
  return rests.flatMap((rest) => threads.against(rest));
}
