import { type Card, suitOf } from "../../cards/card.ts";
import { cardName } from "../../cards/names.ts";
import { isColumn, pile, pileOf } from "../../games/position.ts";
import { CardFace, FACE_BOX } from "./card-face.tsx";
import { rectOf, type Scene } from "./scene.ts";

/** The strip that shows an index, as a multiple of its height. */
const STRIP = 1.5;

/** A face-down card, turned up where it lies. On the table only its index shows, so that it hides no other card's. */
export function TurnedCard({ scene, card }: { readonly scene: Scene; readonly card: Card }) {
  const { layout, position, placements } = scene;
  const name = pileOf(position, card);
  const { x, y, width, height } = rectOf(scene, { pile: name, card });
  const cover = pile(position, name).find((other) => placements.get(other)?.faceUp);
  const shown = isColumn(name) ? STRIP * layout.index : height;
  const top = cover && isColumn(name) ? Math.min(y, rectOf(scene, { pile: name, card: cover }).y - shown) : y;
  const index = Math.round((100 * layout.index) / layout.card.width);
  return (
    <div
      class="turned-card"
      role="img"
      aria-label={`${cardName(card)}, which was face down`}
      style={{ left: `${x}px`, top: `${top}px`, width: `${width}px`, height: `${shown}px` }}
      data-turned={card}
    >
      <svg viewBox={FACE_BOX} class={`suit-${suitOf(card)}`} aria-hidden="true">
        <CardFace card={card} index={index} edge="top" classic={layout.classic} />
      </svg>
    </div>
  );
}
