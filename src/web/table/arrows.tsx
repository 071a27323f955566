import { topPiece } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import type { Spot } from "./controls/controls.ts";
import { clamp, offset, type Point } from "./layout/geometry.ts";
import { type DrawnMove, endsOf } from "./marks.ts";
import { rectOf, type Scene } from "./scene.ts";

/** How far an arrow bows downwards, to keep clear of the indexes and of the other arrow. */
const SAGS_UNDER_COLUMNS = { advice: 0.16, mistake: 0.36 };
const SAGS_OVER_STOCK = { advice: -0.16, mistake: 0.16 };

/** Below the index, so that the arrow hides no rank; on a covered card, in the strip that shows. */
function anchor(scene: Scene, spot: Spot): Point {
  const { x, y, width, height } = rectOf(scene, spot);
  const isCovered = spot.card && spot.card !== topPiece(scene.position, spot.pile);
  return { x: x + width / 2, y: y + (isCovered ? scene.layout.index : height * 0.62) };
}

function Arrow({ scene, move, tone }: DrawnMove & { readonly scene: Scene }) {
  const [from, to] = endsOf(scene, move).map((spot) => anchor(scene, spot)) as [Point, Point];
  const way = offset(from, to);
  if (!way.x && !way.y) return null;
  const sags = gameOf(scene.position).family === "run" ? SAGS_OVER_STOCK : SAGS_UNDER_COLUMNS;
  const bow = sags[tone === "advice" ? tone : "mistake"] * (way.x < 0 ? -1 : 1);
  const bend = { x: from.x + way.x / 2 - way.y * bow, y: from.y + way.y / 2 + way.x * bow };
  const weight = clamp(scene.layout.card.width / 15, 3.5, 7);
  const heading = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  const shape = (
    <>
      <path class="shaft" d={`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`} />
      <path
        class="head"
        d={`M${weight} 0l${-2.4 * weight} ${-1.3 * weight}v${2.6 * weight}z`}
        transform={`translate(${to.x} ${to.y})rotate(${heading})`}
      />
    </>
  );
  return (
    <g class={tone}>
      <g class="outline" stroke-width={weight + 3}>
        {shape}
      </g>
      <g stroke-width={weight}>{shape}</g>
    </g>
  );
}

export function Arrows({ scene, moves }: { readonly scene: Scene; readonly moves: readonly DrawnMove[] }) {
  return (
    <svg class="arrows" aria-hidden="true">
      {moves.map((drawn) => (
        <Arrow key={drawn.tone} scene={scene} {...drawn} />
      ))}
    </svg>
  );
}
