import { faceOf, type Piece, rankOf, SUITS, suitOf } from "../../cards/card.ts";
import type { Glider } from "./glider.ts";
import type { Size } from "./layout/geometry.ts";
import type { Scene } from "./scene.ts";

const CELEBRATION_MS = 2400;
const STOPS = 10;

/** The played cards fly out into a ring, wheel round the table and go back. */
export function celebrate(glider: Glider, { placements, layout }: Scene, table: Size, delay: number): void {
  if (glider.pace === 0) return;
  const { width, height } = layout.card;
  const reach = { x: (table.width - height) / 2 - 4, y: (table.height - height) / 2 - 4 };
  const across = Math.min(reach.x, reach.y * 1.7);
  const down = Math.min(reach.y, reach.x * 1.5);
  const orderOf = (card: Piece) => SUITS.indexOf(suitOf(faceOf(card))) * 13 + rankOf(faceOf(card));
  const played = [...placements.values()].filter(({ pile }) => pile !== "s");
  for (const [seat, { card, x, y }] of played.sort((a, b) => orderOf(a.card) - orderOf(b.card)).entries()) {
    const ring = Array.from({ length: STOPS }, (_, stop) => {
      const turn = seat / played.length + (stop / STOPS) * 0.3;
      const dx = (table.width - width) / 2 + Math.sin(turn * 2 * Math.PI) * across - x;
      const dy = (table.height - height) / 2 - Math.cos(turn * 2 * Math.PI) * down - y;
      const offset = 0.18 + (stop / (STOPS - 1)) * 0.64;
      return { translate: `${dx}px ${dy}px`, rotate: `${turn}turn`, zIndex: 100 + seat, offset };
    });
    const home = { translate: "0px 0px", rotate: "0turn", zIndex: 100 + seat };
    const frames = [{ ...home, easing: "ease-out" }, ...ring, { ...home, rotate: "1turn" }];
    glider.elements.get(card)?.animate(frames, { duration: CELEBRATION_MS, delay: delay + seat * 8 });
  }
}
