import type { ComponentChildren } from "preact";
import { faceOf, type Piece } from "../../cards/card.ts";
import { cardName } from "../../cards/names.ts";
import { type PileName, piecesIn, topPiece } from "../../games/position.ts";
import { capitalised } from "../base/format.ts";
import { FACE_BOX } from "./card-face.tsx";
import { CardView, type Mark } from "./card-view.tsx";
import type { Spot } from "./controls/controls.ts";
import type { Glider } from "./glider.ts";
import type { Slot } from "./layout/layout.ts";
import type { Placement } from "./layout/placement.ts";
import { rectOf, type Scene } from "./scene.ts";
import { passesOnStock, pileLabel, pileName } from "./words.ts";

interface PileProps {
  readonly scene: Scene;
  /** The pile, and the card of it that the keyboard would act on. */
  readonly stop: Spot;
  /** What the place takes, printed on the felt. Without it the place has no outline either. */
  readonly sign: ComponentChildren;
  readonly isTabStop: boolean;
  readonly marks: ReadonlyMap<Piece | PileName, Mark>;
  readonly glider: Glider;
  readonly onActivate: (event: MouseEvent) => void;
  readonly onFocus: () => void;
}

export function PileView({ scene, stop, sign, isTabStop, marks, glider, onActivate, onFocus }: PileProps) {
  const { position, layout, placements } = scene;
  const name = stop.pile;
  const slot = layout.slots.get(name) as Slot;
  const cards = piecesIn(position, name);
  const focus = rectOf(scene, stop);
  const run = stop.card !== topPiece(position, name) && stop.card;
  const passes = passesOnStock(position);
  return (
    <fieldset
      class="slot"
      aria-label={capitalised(pileName(position, name))}
      data-slot={name}
      data-mark={marks.get(name)}
      style={{
        left: `${slot.x}px`,
        top: `${slot.y}px`,
        "--card-width": `${slot.card.width}px`,
        "--card-height": `${slot.card.height}px`,
      }}
    >
      {sign && (
        <svg class="sign" viewBox={FACE_BOX} aria-hidden="true">
          {sign}
        </svg>
      )}
      <button
        type="button"
        class="stop"
        tabIndex={isTabStop ? 0 : -1}
        aria-label={pileLabel(scene, name) + (run ? `; run from the ${cardName(faceOf(run))}` : "")}
        style={{ transform: `translate(${focus.x - slot.x}px,${focus.y - slot.y}px)` }}
        onClick={onActivate}
        onFocus={onFocus}
      />
      {cards.map((card) => (
        <CardView
          key={card}
          placement={placements.get(card) as Placement}
          slot={slot}
          layout={layout}
          mark={marks.get(card)}
          glider={glider}
        />
      ))}
      {name === "s" && slot.fan?.kind !== "spread" && (cards.length > 0 || passes) && (
        <span class="count" aria-hidden="true">
          {cards.length}
          {passes && <small>{passes}</small>}
        </span>
      )}
    </fieldset>
  );
}
