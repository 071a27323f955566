import type { PairingGame } from "../../../games/pairing/family.ts";
import { type Column, numberedPiles, pileNumber } from "../../../games/position.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { type Arrangement, type Place, TALL } from "./arrangement.ts";

const GAP = 0.25;
const GOLF_STOCK = 16;

/** Rows that overlap: the last is side by side, and each other place sits between the two that cover it. */
export function columnInHeap(game: RunGame | PairingGame, place: Column): number {
  const [a, b] = game.rules.overlaps[place] ?? [];
  return a && b
    ? (columnInHeap(game, a) + columnInHeap(game, b)) / 2
    : (game.rules.rows.at(-1)?.indexOf(pileNumber(place)) ?? 0);
}

function heap(game: RunGame | PairingGame, left: number, step: number, sinks: number): [Column, Place][] {
  return game.rules.rows.flatMap((row, depth) =>
    row.map((number): [Column, Place] => [
      `t${number}`,
      { column: left + columnInHeap(game, `t${number}`), top: depth * step, sinks },
    ]),
  );
}

function golfArrangements({ columns }: RunGame): Arrangement[] {
  const count = columns.length;
  const dealt = numberedPiles("t", count).map((name, column): [Column, Place] => [
    name,
    { column, top: 0, fan: { kind: "column" } },
  ]);
  const stockAt = (column: number, top: number): Place => {
    const fan = { kind: "queue", step: -column / (GOLF_STOCK - 1) } as const;
    return { column, top, fan, handed: true, sinks: 0.8 };
  };
  const oneRow = TALL + 4 * 0.36 + GAP;
  const twoRows = TALL + 4 * 0.6 + GAP;
  const trayAt = (column: number, top: number): Place => ({ column, top, handed: true, sinks: 0.8 });
  return [
    {
      columns: count,
      height: twoRows + 2 * TALL + 2 * GAP,
      places: [
        ...dealt,
        ["w", trayAt((count - 1) / 2, twoRows)],
        ["s", stockAt(count - 1, twoRows + TALL + 2 * GAP)],
      ],
    },
    {
      columns: count,
      height: oneRow + TALL,
      places: [...dealt, ["s", stockAt(count - 2.3, oneRow)], ["w", trayAt(count - 1, oneRow)]],
    },
  ];
}

/** Ten cards abreast are small on a phone, so where there is height to spare the stock and tray take it. */
function peaksArrangement(game: RunGame, step: number, scale: number): Arrangement {
  const columns = game.rules.rows.at(-1)?.length ?? 0;
  const top = (game.rules.rows.length - 1) * step + TALL + step / 2;
  const at = (side: number): Place => {
    const column = (columns - scale) / 2 + side * (0.3 + scale / 2);
    return { column, top, scale, handed: true, sinks: 0.7 };
  };
  return {
    columns,
    height: top + TALL * scale,
    places: [...heap(game, 0, step, 0.3), ["s", at(-1)], ["w", at(1)]],
  };
}

export function runArrangements(game: RunGame): Arrangement[] {
  if (Object.keys(game.rules.overlaps).length === 0) return golfArrangements(game);
  return [peaksArrangement(game, 0.95, 2), peaksArrangement(game, 0.95, 1), peaksArrangement(game, 0.6, 1)];
}

export function pairingArrangements(game: PairingGame): Arrangement[] {
  const count = game.rules.rows.length;
  const heightAt = (step: number) => (count - 1) * step + TALL;
  const below = heightAt(0.85) + 2 * GAP;
  const low = (column: number, drop = 0): Place => ({ column, top: below + drop, handed: true, sinks: 0.5 });
  const high = (column: number, top = GAP): Place => ({ column, top, handed: true });
  return [
    {
      columns: count,
      height: below + TALL + GAP,
      places: [
        ...heap(game, 0, 0.85, 0.3),
        ["draw", low(0.3, 0.25)],
        ["s", low(2.4)],
        ["w", low(3.6)],
        ["f", low(5.7)],
      ],
    },
    {
      columns: count + 2,
      height: heightAt(0.58),
      places: [
        ...heap(game, 1, 0.58, 0),
        ["s", high(0.3)],
        ["w", high(1.4)],
        ["draw", high(0, TALL + 3 * GAP)],
        ["f", high(count + 1)],
      ],
    },
  ];
}
