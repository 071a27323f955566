import { type Card, suitOf } from "../../cards/card.ts";
import { cardName } from "../../cards/names.ts";
import { pileOf } from "../../games/position.ts";
import { CardFace, FACE_BOX } from "./card-face.tsx";
import { rectOf, type Scene } from "./scene.ts";

/** How far it is drawn out, as a share of its width. */
const DRAWN_OUT = 0.7;

/** A face-down card, drawn part of the way out of its pile towards the middle of the table, and turned up. */
export function TurnedCard({ scene, card }: { readonly scene: Scene; readonly card: Card }) {
  const { layout, position } = scene;
  const { x, y, width, height } = rectOf(scene, { pile: pileOf(position, card), card });
  const xs = [...layout.slots.values()].map((slot) => slot.x);
  const side = 2 * x > Math.min(...xs) + Math.max(...xs) ? -1 : 1;
  const style = {
    left: `${x + side * DRAWN_OUT * width}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
    rotate: `${7 * side}deg`,
  };
  return (
    <div
      class="turned-card"
      role="img"
      aria-label={`${cardName(card)}, which was face down`}
      style={style}
      data-turned={card}
    >
      <svg viewBox={FACE_BOX} class={`suit-${suitOf(card)}`} aria-hidden="true">
        <CardFace
          card={card}
          index={Math.round((100 * layout.index) / layout.card.width)}
          edge="top"
          classic={layout.classic}
        />
      </svg>
    </div>
  );
}
