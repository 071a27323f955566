/** @jsxImportSource preact */

import { faceOf, suitOf } from "../../cards/card.ts";
import type { Position } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { CardFace } from "./card-face.tsx";
import type { Kit } from "./kits/kit.ts";
import type { Point, Size } from "./layout/geometry.ts";
import { layOut } from "./layout/layout.ts";
import { rectOf, sceneOf } from "./scene.ts";

interface PictureProps {
  readonly kit: Kit;
  readonly position: Position;
  readonly size: Size;
  readonly label: string;
}

const MARGIN = 8;

/** A position as one still drawing: laid out as on a table of this size, then cropped to the cards. */
export function Picture({ kit, position, size, label }: PictureProps) {
  const game = gameOf(position);
  const layout = layOut(kit.arrangements(game), size, { leftHanded: false, largeIndex: false });
  const scene = sceneOf(position, layout);
  const { placements } = scene;
  const rects = [
    ...[...layout.slots.values()].map((slot) => ({ ...slot, ...slot.card })),
    ...[...placements.values()].map((placement) => rectOf(scene, placement)),
  ];
  const left = Math.min(...rects.map(({ x }) => x)) - MARGIN;
  const top = Math.min(...rects.map(({ y }) => y)) - MARGIN;
  const right = Math.max(...rects.map(({ x, width }) => x + width)) + MARGIN;
  const bottom = Math.max(...rects.map(({ y, height }) => y + height)) + MARGIN;
  const unit = layout.card.width / 100;
  const outline = { width: 100, height: 140, rx: 8 };
  const at = ({ x, y }: Point, scale: number) => `translate(${x} ${y})scale(${scale})`;
  return (
    <svg
      class="picture"
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      role="img"
      aria-label={label}
    >
      {[...layout.slots].map(([name, slot]) => (
        <rect
          key={name}
          transform={at(slot, slot.card.width / 100)}
          {...outline}
          fill="#000"
          fill-opacity="0.16"
        />
      ))}
      {[...placements.values()]
        .filter(({ stacked }) => !stacked)
        .map(({ card, faceUp, index, edge, covered, scale, ...point }) => (
          <g
            key={card}
            class={`suit-${suitOf(faceOf(card))}${covered ? " covered" : ""}`}
            transform={at(point, unit * scale)}
          >
            <rect {...outline} fill="#fffdf8" stroke="#000" stroke-opacity="0.35" stroke-width="1.5" />
            {faceUp ? (
              <CardFace card={faceOf(card)} index={index / unit} edge={edge} classic={layout.classic} />
            ) : (
              <rect x="5" y="5" width="90" height="130" rx="5" fill="#27447e" />
            )}
          </g>
        ))}
    </svg>
  );
}
