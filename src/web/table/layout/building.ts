import type { BuildingGame } from "../../../games/building/rules.ts";
import { FOUNDATIONS, type PileName } from "../../../games/position.ts";
import { type Arrangement, type Fan, type Place, TALL } from "./arrangement.ts";

type Entry = [PileName, Place];

const ROW = TALL + 0.22;
const STACKED = TALL + 0.08;
const AISLE = 0.3;

/** Sixteen cards at the least overlap that still shows an index. */
const COLUMN_HEIGHT = TALL + 15 * 0.23;

function columnsAt(game: BuildingGame, left: number, top: number): Entry[] {
  return game.columns.map((name, index) => [name, { column: left + index, top, fan: { kind: "column" } }]);
}

const sparePiles = (game: BuildingGame) => game.piles.filter((name) => /^[crsw]/.test(name));

const wasteFan = (game: BuildingGame, name: PileName, fan: Fan) =>
  name === "w" && game.rules.draw === 3 ? fan : undefined;

function rowOf(game: BuildingGame, names: readonly PileName[], left: number, top: number): Entry[] {
  return names.map((name, index) => {
    const fan = wasteFan(game, name, { kind: "spread", shown: 3, step: 0.42 });
    return [name, { column: left + index, top, fan, handed: true }];
  });
}

/** Cells, reserve or stock and the foundations in one row above the columns. */
function above(game: BuildingGame): Arrangement {
  const spare = sparePiles(game);
  const needed = spare.length + FOUNDATIONS.length;
  const columns = needed > game.columns.length ? needed + AISLE : game.columns.length;
  return {
    columns,
    height: ROW + COLUMN_HEIGHT,
    places: [
      ...rowOf(game, spare, 0, 0),
      ...rowOf(game, FOUNDATIONS, columns - FOUNDATIONS.length, 0),
      ...columnsAt(game, (columns - game.columns.length) / 2, ROW),
    ],
  };
}

/** For a reserve too long to share the foundations' row on a narrow table. */
function twoRowsAbove(game: BuildingGame): Arrangement {
  const columns = game.columns.length;
  return {
    columns,
    height: 2 * ROW + COLUMN_HEIGHT,
    places: [
      ...rowOf(game, FOUNDATIONS, columns - FOUNDATIONS.length, 0),
      ...rowOf(game, sparePiles(game), 0, ROW),
      ...columnsAt(game, 0, 2 * ROW + 0.1),
    ],
  };
}

/** For a low table: the columns get its whole height. */
function beside(game: BuildingGame): Arrangement {
  const stack = (names: readonly PileName[], left: number) =>
    names.map((name, index): Entry => {
      const fan = wasteFan(game, name, { kind: "column", shown: 3 });
      return [name, { column: left + Math.floor(index / 4), top: (index % 4) * STACKED, fan, handed: true }];
    });
  const spare = sparePiles(game);
  const left = spare.length > 0 ? Math.ceil(spare.length / 4) + AISLE : 0;
  const right = left + game.columns.length + AISLE;
  return {
    columns: right + 1,
    height: 3 * STACKED + TALL,
    isLastResort: true,
    places: [...stack(spare, 0), ...stack(FOUNDATIONS, right), ...columnsAt(game, left, 0)],
  };
}

export function buildingArrangements(game: BuildingGame): Arrangement[] {
  return [above(game), twoRowsAbove(game), beside(game)];
}
