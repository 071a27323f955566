// The way from a mistake to a card that it strands, cut into what it spoilt and what came of that.

import { type Card, packIndex, rankOf } from "../../../cards/card.ts";
import { movedCard } from "../../../games/move.ts";
import { type Position, pile } from "../../../games/position.ts";
import { legalMoves } from "../../../games/referee.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { arrival, cardOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { hostRanks, tableauOf, tableauOfRank } from "../layout.ts";
import type { Fate, Run, Setback, Thread } from "./facts.ts";
import { type KnockOn, KnockOns, pathTo } from "./knock-ons.ts";
import { guestOf, isTwinChoice, type Play } from "./plays.ts";
import { shortfallOf } from "./shortfall.ts";
import type { RunSweep } from "./sweep.ts";
import { holds } from "./sweep.ts";

/** What a thread counts against itself, beside its knock-ons. The unit is one more card to name. */
const HANDICAPS = {
  /** A card that is only lost in place of another is no loss by itself. */
  mereSwap: 2.5,
  /** A reader can see a way round it, and is not shown what that costs. */
  avoidable: 4,
  /** The card said to be missed can be played at once. */
  inSight: 4,
  /** It rests on a count in the best line, and not on a proof. */
  counted: 1,
  /** It cannot be told as far as a card that is lost. */
  cutShort: 2.5,
  /** Nor is it known to lead to one. */
  untraced: 2,
};

/** Every way to play on from a position until the stock must be turned. */
function runsOpen(from: Position): Card[][] {
  const plays = legalMoves(from).filter((move) => move !== "draw");
  if (plays.length === 0) return [[]];
  return plays.flatMap((move) => runsOpen(arrival({ from, move })).map((run) => [movedCard(move), ...run]));
}

/** One of several ways to pay reads as false beside the others, so anything that is sure comes first. */
function isSure(setback?: Setback): boolean {
  if (setback?.kind === "contest") return setback.isClash;
  return setback?.kind === "late" ? setback.isForced : setback !== undefined;
}

class Threads {
  private readonly knockOns: KnockOns;
  /** The runs that begin with the mistake. */
  private readonly own: readonly (readonly Card[])[];

  constructor(
    private readonly game: RunGame,
    private readonly mistake: Misstep,
    after: Route,
    private readonly sweep: RunSweep,
  ) {
    this.knockOns = new KnockOns(game, mistake, after, sweep.firstTurn);
    const played = cardOf(mistake);
    this.own = played ? runsOpen(arrival(mistake)).map((run) => [played, ...run]) : [[]];
  }

  all(): Thread[] {
    return this.knockOns.all().map((end) => this.along(pathTo(end)));
  }

  private along(path: readonly KnockOn[]): Thread {
    const { knockOns, mistake } = this;
    const [first, last] = [path[0], path.at(-1)] as [KnockOn, KnockOn];
    const steps = path.slice(1).filter(({ kind }) => kind !== "follows");
    const opening = first.kind === "passed" && steps[0]?.kind === "covered" ? steps.shift() : undefined;
    const [next] = steps;
    const [goal, run] = [(next?.cause ?? last).card, this.runOf(first.card)];
    const isOpen = this.own.some((own) => own.includes(goal));
    const fork = isOpen ? (first.kind === "passed" ? this.forkAt(goal, run) : this.cutShort(run)) : undefined;
    const isMissed = knockOns.mustMiss(goal);
    const links = first.kind === "spent" && !isMissed ? this.linksLike() : undefined;
    const found = fork ?? (next ? this.setbackBy(next) : this.clashWith(goal));
    const setback = isSure(found) ? found : (links ?? (isMissed ? undefined : found));
    const isBypassed = first.kind === "passed" && this.own.some((own) => own.includes(first.card));
    const isLost = knockOns.isLost(last.card);
    const isTold = isLost && (!next || (!fork && !!setback && setback !== links && steps.length === 1));
    // What the card passed over would have uncovered shows why it could not wait.
    const isWanted = (card: Card) =>
      (knockOns.isLost(card) || knockOns.mustMiss(card)) && !run.includes(card);
    const isPassedOver = goal === first.card && first.kind === "passed";
    const opened = fork
      ? undefined
      : (opening?.card ?? (isPassedOver ? knockOns.under(goal).find(isWanted) : undefined));
    const isUnbacked = !isMissed && !(setback && (!found || isSure(found)));
    const isIdle = first.kind === "passed" && !opened && !setback && !isLost;
    const handicaps = [
      isUnbacked && (setback?.kind === "links" ? HANDICAPS.counted : HANDICAPS.avoidable),
      (isOpen || isBypassed) && !fork && HANDICAPS.inSight,
      isIdle && HANDICAPS.avoidable,
      !isTold && HANDICAPS.cutShort,
      isLost ? this.isMereSwap(last.card) && HANDICAPS.mereSwap : HANDICAPS.untraced,
    ];
    return {
      when: first.kind === "passed" ? "now" : "later",
      run,
      opens: opened && {
        card: opened,
        covers: knockOns.coversOf(opened).filter((cover) => !run.includes(cover)).length,
        run: this.runOf(opened),
      },
      instead: this.own.reduce((most, { length }) => Math.max(most, length), 0),
      stock: pile(mistake.from, "s").toReversed(),
      goal,
      isMissed,
      wait: this.sweep.firstTurn(goal),
      setback,
      fate: {
        card: isTold ? last.card : undefined,
        certainty: this.certaintyOf(last.card),
        cost: knockOns.best.size - knockOns.after.size,
        wasWin: knockOns.best.size === tableauOf(mistake.from).length,
      },
      length: handicaps.reduce<number>((sum, handicap) => sum + (handicap || 0), last.length),
    };
  }

  /** For a card that the mistake's own run can still take: another of the best run that it then cannot. */
  private forkAt(card: Card, [, ...best]: Run): Setback | undefined {
    const others = best.filter((other) => !this.own.some((own) => own.includes(card) && own.includes(other)));
    const rival = others.findLast((other) => this.own.some((own) => own.includes(other)));
    // If one twin merely stands in for the other, the run is as long either way.
    const played = cardOf(this.mistake) as Card;
    const twins = [card, rival].filter((each) => each && rankOf(each) === rankOf(played));
    const isSwap = twins.length === 1 && isTwinChoice(this.mistake) && !best.includes(played);
    return rival && !isSwap ? { kind: "fork", rival } : undefined;
  }

  /** For a later run that the mistake begins too soon: the first of its cards that cannot go yet. */
  private cutShort(run: Run): Setback | undefined {
    const rest = run.slice(run.indexOf(cardOf(this.mistake) as Card));
    const rival = rest.find((card) => !this.own.some((own) => own.includes(card)));
    return rival && { kind: "early", rival };
  }

  /** Where the best line used every card of the played one's rank as a link, the cards that the others led to. */
  private linksLike(): Setback | undefined {
    const { knockOns, mistake } = this;
    const played = cardOf(mistake) as Card;
    const twins = tableauOfRank(mistake.from, rankOf(played)).filter((card) => card !== played);
    const guests = twins.flatMap((twin) => guestOf(knockOns.best, twin) ?? []);
    const isShort = twins.length > 0 && guests.length === twins.length && !isTwinChoice(mistake);
    return isShort ? { kind: "links", rank: rankOf(played), guests } : undefined;
  }

  private setbackBy({ kind, card: victim, cause }: KnockOn): Setback | undefined {
    if (kind === "robbed")
      return this.contest((cause as KnockOn).card, victim, this.knockOns.best.get(victim) as Play);
    const isForced = this.knockOns.mustMiss(victim);
    return kind === "covered" ? { kind: "late", victim, missed: this.runOf(victim), isForced } : undefined;
  }

  /** For a card that is left, though it need not be: another that takes a host which it could have had. */
  private clashWith(card: Card): Setback | undefined {
    const { knockOns, sweep, mistake } = this;
    if (sweep.firstTurn(card) === Infinity) return undefined;
    return [...knockOns.after]
      .filter(
        ([rival, { host }]) => knockOns.best.has(rival) && rival !== cardOf(mistake) && this.fits(card, host),
      )
      .map(([rival, play]) => this.contest(card, rival, play))
      .find(({ isClash }) => isClash);
  }

  private contest(card: Card, rival: Card, { host, run }: Play): Setback & { readonly kind: "contest" } {
    const isDirect = this.fits(card, host);
    const { clearances, firstTurn } = this.sweep;
    const isChoice = [card, rival].every(
      (each) =>
        firstTurn(each) < Infinity &&
        ![card, rival].some((other) => this.knockOns.coversOf(each).includes(other)),
    );
    const isClash = isDirect && isChoice && shortfallOf(clearances, [card, rival]).count < 2;
    return { kind: "contest", rival, host, isFromStock: host === run[0], isDirect, isClash };
  }

  private certaintyOf(card: Card): Fate["certainty"] {
    if (this.sweep.firstTurn(card) === Infinity) return "always";
    const isEverSaved = this.sweep.best.some((gone) => holds(gone, packIndex(card)));
    return isEverSaved ? "sometimes" : "at-best";
  }

  private fits(card: Card, host: Card): boolean {
    return hostRanks(this.game, rankOf(card)).includes(rankOf(host));
  }

  private isMereSwap(stranded: Card): boolean {
    const { knockOns } = this;
    const gained = [...knockOns.after.keys()].filter((card) => !knockOns.best.has(card));
    const run = this.runOf(stranded);
    const lost = new Set([...run.slice(run.indexOf(stranded)), ...knockOns.under(stranded)]);
    return [...lost].filter((card) => knockOns.isLost(card)).length <= gained.length;
  }

  private runOf(card: Card): Run {
    return (this.knockOns.best.get(card) as Play).run;
  }
}

/** A thread to each card that a mistake strands in `rest`, a best line from after it. */
export function threadsOf(game: RunGame, mistake: Misstep, rest: Route, sweep: RunSweep): Thread[] {
  return new Threads(game, mistake, [mistake, ...rest], sweep).all();
}

/** The later run that a thread is about, if it is about one. */
export const spoiltRun = ({ when, run, opens }: Thread) => (when === "later" ? run : opens?.run);
