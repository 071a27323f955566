import { useLayoutEffect, useRef } from "preact/hooks";
import type { Piece } from "../../cards/card.ts";
import { isWon } from "../../games/referee.ts";
import { finishAnimations, type Glider, staggerFor } from "./glider.ts";
import type { Kit } from "./kits/kit.ts";
import type { Size } from "./layout/geometry.ts";
import type { Scene } from "./scene.ts";

/** How a position came to be on the table, which decides how the cards get there. */
export type Arrival =
  | { readonly by: "deal" | "return" }
  /** `order` is the cards that moved, one after another. */
  | { readonly by: "play" | "browsing"; readonly order: readonly Piece[] };

/** How long until the last card has landed, in milliseconds. */
export function landingTime(arrival: Arrival, pace: number): number {
  return "order" in arrival ? (arrival.order.length * staggerFor(arrival.order.length) + 200) * pace : 0;
}

export function useMotion(
  kit: Kit,
  glider: Glider,
  scene: Scene,
  table: Size,
  arrival: Arrival,
  pace: number,
  celebrate?: (delay: number) => void,
): void {
  const shown = useRef<Scene>(undefined);
  useLayoutEffect(() => {
    const before = shown.current;
    const { placements, position, layout } = scene;
    shown.current = scene;
    glider.pace = pace;
    if (before && before.position !== position && isWon(before.position)) finishAnimations();
    if (before?.position === position) {
      glider.jump(placements);
    } else if (arrival.by === "deal") {
      glider.deal(
        placements,
        layout.slots.get("s") ?? {
          x: (table.width - layout.card.width) / 2,
          y: table.height - layout.card.height,
        },
      );
    } else if (before && "order" in arrival) {
      const added = kit.glide?.(glider, before, scene) ?? 0;
      if (!kit.glide) glider.glide(placements, arrival.order);
      if (arrival.by === "play" && isWon(position)) celebrate?.(landingTime(arrival, pace) + added * pace);
    } else {
      glider.jump(placements);
    }
  }, [scene]);
}
