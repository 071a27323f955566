import type { Card } from "../../../cards/card.ts";
import { type Move, movedCard, moveOf } from "../../../games/move.ts";
import { type Column, type Position, pile, pileOf, topCard } from "../../../games/position.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { type Instinct, WEIGHT_UNIT } from "../instinct.ts";
import type { Samples } from "../samples.ts";
import type { Futures, Way } from "../way.ts";
import { RunChoices } from "./choices.ts";
import { RunTable } from "./table.ts";

const MOST_WAYS = 8;
/** In games won, for each factor of e by which instinct likes a way less. */
const HANDICAP = 0.4;

export class RunFutures implements Futures {
  readonly budget = 1000;
  /** Golf is played for a low score, and is seldom cleared. */
  readonly cardCost: number;

  constructor(
    private readonly game: RunGame,
    private readonly samples: Samples,
    private readonly instinct: Instinct,
  ) {
    this.cardCost = game.hasPar ? 0.25 : 0.01;
  }

  waysFrom(position: Position): Way[] {
    const choices = this.choicesAt(position);
    const runs = Array.from({ length: choices.list() }, (_, choice) => ({
      rating: this.instinct.rate(choices, choice),
      columns: [...choices.columnsOf(choice)],
    })).sort((a, b) => b.rating - a.rating);
    const ways = new Map<string, Way>();
    for (const { rating, columns } of runs) {
      const gap = (runs[0] as (typeof runs)[number]).rating - rating;
      const way = this.wayOf(position, choices, columns, (HANDICAP * gap) / WEIGHT_UNIT);
      if (!ways.has(way.key) && way.moves().length > 0) ways.set(way.key, way);
      if (ways.size === MOST_WAYS) break;
    }
    return [...ways.values()];
  }

  wayThrough(position: Position, move: Move): Way {
    const columns =
      move === "draw" ? [] : [this.game.columns.indexOf(pileOf(position, movedCard(move)) as Column)];
    return this.wayOf(position, this.choicesAt(position), columns, 0);
  }

  private choicesAt(position: Position): RunChoices {
    const table = new RunTable(this.game, position, this.samples);
    table.deal(0);
    return new RunChoices(table);
  }

  /** A run, as far as the first card that it turns up, or else with the draw after it. */
  private wayOf(start: Position, choices: RunChoices, run: readonly number[], handicap: number): Way {
    const { game, instinct } = this;
    const { table } = choices;
    table.deal(0);
    const { faceDown, stock } = table;
    const columns = run.slice(0, choices.follow(run));
    const turnsUp = table.faceDown !== faceDown;
    const moves: Move[] = [];
    let position = start;
    for (const column of columns) {
      moves.push(moveOf(topCard(position, game.columns[column] as Column) as Card, "w"));
      position = game.apply(position, moves.at(-1) as Move);
    }
    if (!turnsUp && stock > 0 && table.left > 0) moves.push("draw");
    const key = [...game.columns.map((name) => pile(position, name).join("")), turnsUp && table.tray].join();
    function trial(sample: number): number {
      table.deal(sample);
      choices.follow(columns);
      for (let count = choices.list(); count > 0; count = choices.list()) {
        choices.follow(choices.columnsOf(instinct.best(choices, count)));
      }
      return table.left;
    }
    return { key, handicap, moves: () => moves, trial };
  }
}
