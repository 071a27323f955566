import type { PileName } from "../../games/position.ts";
import type { Controls } from "./controls/controls.ts";
import type { Point } from "./layout/geometry.ts";
import type { Scene } from "./scene.ts";

/** Where the keyboard is: a pile, and how many cards back from its free one. */
export interface Cursor {
  readonly pile: PileName;
  readonly depth: number;
}

const slotOf = (scene: Scene, pile: PileName) => scene.layout.slots.get(pile) as Point;

/** Piles in play in the order that Left and Right visit them: the table from the left, then the rest. */
export function livePiles(scene: Scene, controls: Controls): { tableau: PileName[]; all: PileName[] } {
  const live = [...scene.layout.slots.keys()].filter((pile) => controls.stops(pile).length > 0);
  const tableau = live
    .filter((pile) => pile[0] === "t")
    .sort((a, b) => slotOf(scene, a).x - slotOf(scene, b).x);
  return { tableau, all: [...tableau, ...live.filter((pile) => pile[0] !== "t")] };
}

function nearest(scene: Scene, from: PileName, piles: readonly PileName[]): PileName | undefined {
  const origin = slotOf(scene, from);
  const distance = (pile: PileName) =>
    Math.hypot(slotOf(scene, pile).x - origin.x, (slotOf(scene, pile).y - origin.y) / 3);
  return piles.toSorted((a, b) => distance(a) - distance(b))[0];
}

export function moveCursor(scene: Scene, controls: Controls, { pile, depth }: Cursor, key: string): Cursor {
  const { all } = livePiles(scene, controls);
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const at = all.indexOf(pile);
    const next =
      at < 0 ? nearest(scene, pile, all) : all.at((at + (key === "ArrowLeft" ? -1 : 1)) % all.length);
    return { pile: next ?? pile, depth: 0 };
  }
  const direction = key === "ArrowUp" ? -1 : 1;
  if (controls.stops(pile)[depth - direction]) return { pile, depth: depth - direction };
  const beyond = all.filter((other) => (slotOf(scene, other).y - slotOf(scene, pile).y) * direction > 0);
  const next = nearest(scene, pile, beyond);
  return next ? { pile: next, depth: 0 } : { pile, depth };
}

/** The pile that a number key means: that column, or in a heap the free cards counted from the left. 0 is ten. */
export function numberedPile(scene: Scene, controls: Controls, key: string): PileName | undefined {
  const number = Number(key) || 10;
  const isColumn = scene.layout.slots.get(`t${number}`)?.fan !== undefined;
  return isColumn
    ? `t${number}`
    : scene.layout.slots.get("t1")?.fan
      ? undefined
      : livePiles(scene, controls).tableau[number - 1];
}
