import type { Line } from "../../attempt/line.ts";
import type { Card } from "../../cards/card.ts";
import { unseenAlong } from "../../games/view.ts";

/** At the start, then after each step. A card that was glimpsed and put back by Undo counts as unseen. */
export function unseenAfterEachStep({ start, steps }: Line): (readonly Card[])[] {
  return unseenAlong([start, ...steps.map(({ position }) => position)]);
}

export function unseenAtEnd(line: Line): readonly Card[] {
  return unseenAfterEachStep(line).at(-1) ?? [];
}
