import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { isWon, play, score } from "../../games/referee.ts";
import { gameOf, variantOf } from "../../games/registry.ts";
import { isGuesswork, shownBetween, UNSEEN, type View } from "../../games/view.ts";
import { chanceFrom, type Evidence } from "./calibration.ts";
import { futuresFor } from "./games.ts";
import { KnownFutures } from "./known-futures.ts";
import { Race } from "./race.ts";
import { guessAt, Samples } from "./samples.ts";
import type { Futures, Way } from "./way.ts";

/** What the fair player expects to come of a position. */
export interface Prospect {
  /** Of a win, from 0 to 1. */
  readonly chance: number;
  /** The mean of the cards left on trial. In Golf, that is the score. */
  readonly left: number;
}

export interface Effort {
  /** As shares of the usual: the trials that choose between ways, and the samples behind a chance. */
  readonly choosing?: number;
  readonly estimating?: number;
  /** The most trials for a decision, whatever those are. */
  readonly trials?: number;
  readonly shouldStop?: () => boolean;
}

/** The samples behind a chance, for each trial that a decision may take. */
const SAMPLES_PER_TRIAL = 0.3;
/** A difference of this many standard errors is no accident of sampling. */
const BEYOND_NOISE = 2.5;

/** What serves for as long as the same cards are unseen in the same places, under the same rules. */
interface Darkness {
  readonly id: string;
  readonly unseen: readonly Card[];
  readonly futures: Futures;
  readonly race: Race;
}

/** The fair player's thoughts on one view. */
export class Thought {
  private readonly budget: number;
  private readonly samples: number;
  private readonly ways: readonly Way[];
  /** Weighing a move asks for its way several times, and each would search the paths again. */
  private readonly waysAfter = new Map<Move, Way | undefined>();

  constructor(
    /** The view with stand-ins, for the rules to play on. */
    readonly position: Position,
    private readonly darkness: Darkness,
    private readonly effort: Effort,
  ) {
    const { choosing = 1, estimating = 1, trials = Infinity } = effort;
    const usual = Math.min(darkness.futures.budget, trials);
    this.budget = usual * choosing;
    this.samples = Math.ceil(usual * estimating * SAMPLES_PER_TRIAL);
    this.ways = this.rankedFrom(position);
  }

  get unseen(): readonly Card[] {
    return this.darkness.unseen;
  }

  /** Best first, each as far as the next card that it shows. None if it sees no way on. */
  plans(): Move[][] {
    return this.ways.map((way) => way.moves());
  }

  /** The first move of the best plan. */
  move(): Move | undefined {
    return this.ways[0]?.moves()[0];
  }

  /** A legal move, and the best way on from it as far as the next card shown. */
  planAfter(move: Move): Move[] {
    if (move === this.move()) return this.plans()[0] as Move[];
    return this.showsCard(move) ? [move] : [move, ...(this.wayAfter(move)?.moves() ?? [])];
  }

  evidence(): Evidence | undefined {
    return this.ways[0] && this.evidenceFor(this.ways[0]);
  }

  prospect(): Prospect {
    return this.prospectOf(this.ways[0], this.position);
  }

  /** After a legal move, but before seeing what it shows. It is never rated above the move advised. */
  prospectAfter(move: Move): Prospect {
    const best = this.prospect();
    const { chance, left } = this.prospectOf(this.wayAfter(move), play(this.position, move));
    return { chance: Math.min(chance, best.chance), left: Math.max(left, best.left) };
  }

  /** Whether a legal move does worse than the best, on the same samples, by more than their noise. */
  isClearlyWorse(move: Move): boolean {
    const [best, other] = [this.ways[0], this.wayAfter(move)];
    if (!best || !other || !isGuesswork(this.darkness.unseen)) {
      const [ours, theirs] = [this.prospect(), this.prospectAfter(move)];
      return theirs.chance < ours.chance || theirs.left > ours.left;
    }
    const { total, error } = this.darkness.race.lead(best, other, this.samples);
    return total > BEYOND_NOISE * error;
  }

  private rankedFrom(position: Position): Way[] {
    const { futures, race } = this.darkness;
    return isWon(position) ? [] : race.run(futures.waysFrom(position), this.budget, this.effort.shouldStop);
  }

  private showsCard(move: Move): boolean {
    return shownBetween(this.position, play(this.position, move), this.darkness.unseen).length > 0;
  }

  private wayAfter(move: Move): Way | undefined {
    if (!this.waysAfter.has(move)) this.waysAfter.set(move, this.findWayAfter(move));
    return this.waysAfter.get(move);
  }

  private findWayAfter(move: Move): Way | undefined {
    if (move === this.move()) return this.ways[0];
    if (this.showsCard(move)) return this.darkness.futures.wayThrough(this.position, move);
    return this.rankedFrom(play(this.position, move))[0];
  }

  private evidenceFor(way: Way): Evidence {
    const { race, unseen, futures } = this.darkness;
    const { samples } = this;
    const { wins } = race.tally(way, samples);
    return { wins, samples, unseen: unseen.length, areSolved: futures.solvesTrials ?? false };
  }

  private prospectOf(way: Way | undefined, position: Position): Prospect {
    if (!way) return { chance: Number(isWon(position)), left: score(position) };
    const { wins, left } = this.darkness.race.tally(way, this.samples);
    if (!isGuesswork(this.darkness.unseen)) return { chance: wins, left };
    return { chance: chanceFrom(gameOf(this.position), this.evidenceFor(way)), left };
  }
}

/** Plays by what can be seen. It is given views alone, and its answer to one never depends on those before it. */
export class FairPlayer {
  private darkness: Darkness | undefined;

  think(view: View, effort: Effort = {}): Thought {
    const { position, unseen } = guessAt(view);
    const places = Object.entries(view.piles).flatMap(([name, cards = []]) =>
      cards.flatMap((card, index) => (card === UNSEEN ? `${name}.${index}` : [])),
    );
    const id = [variantOf(view), unseen, places].join("/");
    if (this.darkness?.id !== id) {
      const guessed = futuresFor(gameOf(view), new Samples(unseen));
      const futures = isGuesswork(unseen) ? guessed : new KnownFutures(guessed);
      this.darkness = { id, unseen, futures, race: new Race(futures.cardCost) };
    }
    return new Thought(position, this.darkness, effort);
  }
}
