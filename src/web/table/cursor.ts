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

/** From a place whose card has gone, the next one that way is still the natural next. */
function sideways(scene: Scene, controls: Controls, from: PileName, direction: number): PileName | undefined {
  const { tableau, all } = livePiles(scene, controls);
  if (all.includes(from)) return all.at((all.indexOf(from) + direction) % all.length);
  const ahead = tableau.filter((pile) => (slotOf(scene, pile).x - slotOf(scene, from).x) * direction > 0);
  return ahead.at(direction > 0 ? 0 : -1) ?? nearest(scene, from, tableau) ?? all[0];
}

export function moveCursor(scene: Scene, controls: Controls, { pile, depth }: Cursor, key: string): Cursor {
  if (key === "ArrowLeft" || key === "ArrowRight") {
    return { pile: sideways(scene, controls, pile, key === "ArrowLeft" ? -1 : 1) ?? pile, depth: 0 };
  }
  const { all } = livePiles(scene, controls);
  const direction = key === "ArrowUp" ? -1 : 1;
  if (controls.stops(pile)[depth - direction]) return { pile, depth: depth - direction };
  const beyond = all.filter((other) => (slotOf(scene, other).y - slotOf(scene, pile).y) * direction > 0);
  const next = nearest(scene, pile, beyond);
  return next ? { pile: next, depth: 0 } : { pile, depth };
}

/** The pile that a number key means: that column, or in a heap the free cards counted from the left. 0 is ten. */
export function numberedPile(scene: Scene, controls: Controls, key: string): PileName | undefined {
  const number = Number(key) || 10;
  const { slots } = scene.layout;
  const isHeap = slots.get("t1")?.fan === undefined;
  if (isHeap) return livePiles(scene, controls).tableau[number - 1];
  return slots.has(`t${number}`) ? `t${number}` : undefined;
}
