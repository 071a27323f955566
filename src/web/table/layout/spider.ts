import { KING } from "../../../cards/card.ts";
import type { PileName } from "../../../games/position.ts";
import type { SpiderGame } from "../../../games/spider/family.ts";
import { type Arrangement, type Place, TALL } from "./arrangement.ts";

const DRAWS = 5;
const RUNS = 8;
const AISLE = 0.3;

/** Sixteen cards at the least overlap that still shows an index. A longer column takes smaller ones. */
const COLUMN_HEIGHT = TALL + 15 * 0.25;

function columnsAt({ columns }: SpiderGame, left: number, top: number): [PileName, Place][] {
  return columns.map((name, index) => [name, { column: left + index, top, fan: { kind: "column" } }]);
}

function stockAt({ columns }: SpiderGame, step: number): [PileName, Place] {
  return [
    "s",
    { column: 0, top: 0, fan: { kind: "spread", shown: DRAWS, step, per: columns.length }, handed: true },
  ];
}

function runsAt(column: number, top: number, step: number): [PileName, Place] {
  return ["f", { column, top, fan: { kind: "spread", shown: RUNS, step, per: KING }, handed: true }];
}

/** The draws and the finished runs in one row above the columns. */
function above(game: SpiderGame): Arrangement {
  const columns = game.columns.length;
  const [top, runStep] = [TALL + 0.16, 4 / (RUNS - 1)];
  return {
    columns,
    height: top + COLUMN_HEIGHT,
    places: [
      stockAt(game, 0.25),
      runsAt(columns - 1 - (RUNS - 1) * runStep, 0, runStep),
      ...columnsAt(game, 0, top),
    ],
  };
}

/** For a low table: the columns get its whole height. */
function beside(game: SpiderGame): Arrangement {
  const reach = 0.8;
  const left = 1 + reach + AISLE;
  return {
    columns: left + game.columns.length,
    height: COLUMN_HEIGHT + 0.8,
    isLastResort: true,
    places: [
      stockAt(game, reach / (DRAWS - 1)),
      runsAt(0, TALL + 0.5, reach / (RUNS - 1)),
      ...columnsAt(game, left, 0),
    ],
  };
}

export const spiderArrangements = (game: SpiderGame): Arrangement[] => [above(game), beside(game)];
