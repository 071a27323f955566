import { KING, type Piece } from "../../cards/card.ts";
import { isColumn, type PileName, piecesIn, pileOf } from "../../games/position.ts";
import { AIRBORNE_Z, type Glider } from "./glider.ts";
import type { Slot } from "./layout/layout.ts";
import type { Placement } from "./layout/placement.ts";
import type { Scene } from "./scene.ts";

const DRAW_STAGGER_MS = 28;

const LANDING_MS = 200;
const PAUSE_MS = 140;
const PEEL_MS = 38;
const FLIGHT_MS = 380;

/** The run gathers on its King, then peels off from the Ace, and each card spins away to the finished runs. */
function flourish(glider: Glider, before: Scene, after: Scene, run: readonly Piece[]): void {
  const king = before.placements.get(run.at(-1) as Piece) as Placement;
  const { room, y: top, card: size } = before.layout.slots.get(king.pile) as Slot;
  const step = Math.min(before.layout.index * 1.4, (top + room - size.height - king.y) / (KING - 1));
  for (const [turn, card] of run.entries()) {
    const [from, to] = [before, after].map(({ placements }) => placements.get(card)) as [
      Placement,
      Placement,
    ];
    const depth = KING - 1 - turn;
    const gathered = { x: king.x, y: king.y + depth * step };
    const leaves = LANDING_MS + PAUSE_MS + turn * PEEL_MS;
    const duration = leaves + FLIGHT_MS;
    const [inRun, inFlight] = [AIRBORNE_Z + depth, AIRBORNE_Z + KING + turn];
    const frames = {
      translate: [from, gathered, gathered, to].map(({ x, y }) => `${x - to.x}px ${y - to.y}px`),
      rotate: ["0turn", "0turn", "0turn", "1turn"],
      zIndex: [inRun, inRun, inRun, inFlight],
      offset: [0, LANDING_MS / duration, leaves / duration, 1],
      easing: ["ease-out", "linear", "ease-in-out"],
    };
    glider.play(card, frames, duration);
  }
}

/** A draw goes round the columns in turn, and a run that has just been finished leaves with a flourish. */
export function glideSpider(glider: Glider, before: Scene, after: Scene): number {
  const inBoth = (name: PileName) =>
    [before, after].map(({ position }) => piecesIn(position, name)) as [Piece[], Piece[]];
  const [stock, left] = inBoth("s");
  glider.glide(after.placements, stock.slice(left.length).reverse(), DRAW_STAGGER_MS);
  const [gone, nowGone] = inBoth("f");
  const run = nowGone.slice(gone.length);
  // Anything else is a jump through a record.
  if (run.length !== KING || !isColumn(pileOf(before.position, run.at(-1) as Piece))) return 0;
  flourish(glider, before, after, run);
  return PAUSE_MS + KING * PEEL_MS + FLIGHT_MS;
}
