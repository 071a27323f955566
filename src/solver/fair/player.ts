import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { isWon, play, score } from "../../games/referee.ts";
import { shownBetween, UNSEEN, type View } from "../../games/view.ts";
import { chanceFrom, type Evidence } from "./calibration.ts";
import { futuresFor } from "./games.ts";
import calibration from "./instincts/calibration.json" with { type: "json" };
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
  /** The share of a decision's usual trials. */
  readonly share?: number;
  /** The most trials for a decision, whatever the share. */
  readonly trials?: number;
  readonly shouldStop?: () => boolean;
}

/** The samples behind a chance, for each trial that a decision may take. */
const SAMPLES_PER_TRIAL = 0.3;
/** A difference of this many standard errors is no accident of sampling. */
const BEYOND_NOISE = 2.5;

/** What serves for as long as the same cards are unseen in the same places. */
interface Darkness {
  readonly id: string;
  readonly unseen: readonly Card[];
  readonly futures: Futures;
  readonly race: Race;
}

/** One unseen card can only be the one that is missing. */
const isKnown = (unseen: readonly Card[]) => unseen.length <= 1;

/** The fair player's thoughts on one view. */
export class Thought {
  private readonly budget: number;
  private readonly samples: number;
  private readonly ways: readonly Way[];

  constructor(
    private readonly view: View,
    private readonly position: Position,
    private readonly darkness: Darkness,
    private readonly effort: Effort,
  ) {
    this.budget = Math.min(darkness.futures.budget * (effort.share ?? 1), effort.trials ?? Infinity);
    this.samples = Math.ceil(this.budget * SAMPLES_PER_TRIAL);
    this.ways = this.rankedFrom(position);
  }

  /** Best first, each as far as the next card that it shows. None if it sees no way on. */
  plans(): Move[][] {
    return this.ways.map((way) => way.moves());
  }

  /** The first move of the best plan. */
  move(): Move | undefined {
    return this.ways[0]?.moves()[0];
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
    if (!best || !other || isKnown(this.darkness.unseen)) {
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

  private wayAfter(move: Move): Way | undefined {
    if (move === this.move()) return this.ways[0];
    const { futures, unseen } = this.darkness;
    const after = play(this.position, move);
    const showsCard = shownBetween(this.position, after, unseen).length > 0;
    return showsCard ? futures.wayThrough(this.position, move) : this.rankedFrom(after)[0];
  }

  private evidenceFor(way: Way): Evidence {
    const { samples, darkness } = this;
    return { wins: darkness.race.tally(way, samples).wins, samples, unseen: darkness.unseen.length };
  }

  private prospectOf(way: Way | undefined, position: Position): Prospect {
    if (!way) return { chance: Number(isWon(position)), left: score(position) };
    const { wins, left } = this.darkness.race.tally(way, this.samples);
    if (isKnown(this.darkness.unseen)) return { chance: wins, left };
    return { chance: chanceFrom(this.evidenceFor(way), calibration[this.view.game]), left };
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
    const id = [view.game, unseen, places].join("/");
    if (this.darkness?.id !== id) {
      const guessed = futuresFor(view.game, new Samples(unseen));
      const futures = isKnown(unseen) ? new KnownFutures(guessed) : guessed;
      this.darkness = { id, unseen, futures, race: new Race(futures.cardCost) };
    }
    return new Thought(view, position, this.darkness, effort);
  }
}
