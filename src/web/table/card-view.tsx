import { useMemo } from "preact/hooks";
import { faceOf, suitOf } from "../../cards/card.ts";
import { cardName } from "../../cards/names.ts";
import { isFoundation } from "../../games/position.ts";
import { CardFace, FACE_BOX } from "./card-face.tsx";
import type { Glider } from "./glider.ts";
import type { Point } from "./layout/geometry.ts";
import type { Layout } from "./layout/layout.ts";
import type { Placement } from "./layout/placement.ts";

/** Why a card or an empty place stands out. */
export type Mark = "lifted" | "target" | "lit" | "hinted" | "blamed" | "named";

interface CardProps {
  readonly placement: Placement;
  readonly slot: Point;
  readonly layout: Layout;
  readonly mark: Mark | undefined;
  readonly glider: Glider;
}

export function CardView({ placement, slot, layout, mark, glider }: CardProps) {
  const { pile, faceUp, edge, stacked, covered, pinned } = placement;
  const card = faceOf(placement.card);
  const { classic } = layout;
  const index = Math.round((100 * placement.index) / layout.card.width);
  const face = useMemo(
    () => (
      <svg viewBox={FACE_BOX} class={`suit-${suitOf(card)}`} aria-hidden="true">
        <CardFace card={card} index={index} edge={edge} classic={classic} />
      </svg>
    ),
    [card, index, edge, classic],
  );
  const common = {
    ref: (element: HTMLElement | null) => void (element && glider.elements.set(placement.card, element)),
    style: {
      transform: `translate(${placement.x - slot.x}px,${placement.y - slot.y}px)`,
      "--z": placement.z,
    },
    "data-stacked": stacked || undefined,
    "data-mark": mark,
  };
  // A face-down card gives nothing away, even to a script.
  if (!faceUp) return <div class="card back" {...common} />;
  return (
    <div
      class="card"
      role="img"
      aria-label={cardName(card)}
      aria-hidden={stacked || undefined}
      data-covered={covered || undefined}
      data-pinned={pinned || undefined}
      data-card={card}
      data-pile={isFoundation(pile) ? "f" : pile}
      {...common}
    >
      {face}
    </div>
  );
}
