import type { Piece } from "../../../cards/card.ts";
import { type PileName, type Position, piecesIn } from "../../../games/position.ts";
import { clamp, type Point } from "./geometry.ts";
import type { Layout, Slot } from "./layout.ts";

/** The edge of a card that stays uncovered, and so carries its index. */
export type Edge = "top" | "left" | "right";

interface Pose extends Point {
  readonly index: number;
  readonly edge: Edge;
  /** Wholly under the next card. */
  readonly stacked: boolean;
  /** Under other cards, but for the strip with its index. */
  readonly covered?: boolean;
}

export interface Placement extends Pose {
  readonly card: Piece;
  readonly pile: PileName;
  readonly z: number;
  /** Its size, as a multiple of the table's usual card. */
  readonly scale: number;
  readonly faceUp: boolean;
  /** In a heap, whether a card of the next row still lies on it. In Spider, whether it lies under the last run. */
  readonly pinned: boolean;
}

export type Placements = ReadonlyMap<Piece, Placement>;

/** The uncovered strip that an index needs, as a multiple of its height. */
const STRIP = 1.26;

/** A finger's worth of each card, where there is room. */
const COMFORTABLE_STEP = 34;

function columnPoses(layout: Layout, slot: Slot, count: number, hidden: number, shown = count): Pose[] {
  const { card, index } = layout;
  const stacked = Math.max(0, count - shown);
  const faceUpSteps = Math.max(1, count - stacked - hidden - 1);
  const roomy = clamp(COMFORTABLE_STEP, index * 1.62, card.height * 0.62);
  const slack = slot.room - card.height;
  // Face-down cards give up their room first.
  const backStep = clamp(
    (slack - faceUpSteps * roomy) / Math.max(1, hidden),
    3,
    Math.max(9, card.width * 0.13),
  );
  const step = Math.min(roomy, (slack - hidden * backStep) / faceUpSteps);
  return Array.from({ length: count }, (_, depth) => {
    const drop = Math.min(depth, hidden) * backStep + Math.max(0, depth - hidden - stacked) * step;
    const covered = depth < count - 1;
    const fitted = covered ? Math.min(index, step / (layout.classic ? STRIP + 0.14 : STRIP)) : index;
    const y = slot.y + Math.round(drop);
    return { x: slot.x, y, index: fitted, edge: "top", stacked: depth < stacked, covered };
  });
}

function sidewaysPose(layout: Layout, slot: Slot, shift: number, step: number, covered: boolean): Pose {
  const edge = !covered ? "top" : step > 0 ? "left" : "right";
  const index = covered ? Math.min(layout.index, Math.abs(step) * 0.76) : layout.index;
  return { x: slot.x + Math.round(shift), y: slot.y, index, edge, stacked: false };
}

function poses(layout: Layout, slot: Slot, cards: readonly Piece[], hidden: number): Pose[] {
  const { fan } = slot;
  const top = cards.length - 1;
  if (fan?.kind === "column") return columnPoses(layout, slot, cards.length, hidden, fan.shown);
  return cards.map((_, depth) => {
    if (fan?.kind === "queue")
      return sidewaysPose(layout, slot, (top - depth) * fan.step, -fan.step, depth < top);
    const { per = 1, shown = 0, step = 0 } = fan ?? {};
    const spread = Math.floor((depth - Math.max(0, cards.length - shown * per)) / per);
    if (spread >= 0) {
      const pose = sidewaysPose(layout, slot, spread * step, step, depth <= top - per);
      return { ...pose, stacked: (depth + 1) % per > 0 };
    }
    return { x: slot.x, y: slot.y, index: layout.index, edge: "top", stacked: depth < top };
  });
}

/** Where every card lies. Slots come in the order that they overlap, so later cards are higher. */
export function placeCards(
  layout: Layout,
  position: Position,
  hiddenIn: (pile: PileName) => number,
  coversOf: (pile: PileName) => (depth: number) => number,
): Placements {
  const placements = new Map<Piece, Placement>();
  for (const [name, slot] of layout.slots) {
    const cards = piecesIn(position, name);
    const hidden = hiddenIn(name);
    const coversAt = coversOf(name);
    for (const [depth, pose] of poses(layout, slot, cards, hidden).entries()) {
      const card = cards[depth] as Piece;
      const covers = coversAt(depth);
      placements.set(card, {
        covered: covers === 2,
        ...pose,
        card,
        pile: name,
        scale: slot.card.width / layout.card.width,
        z: placements.size + 1,
        faceUp: depth >= hidden,
        pinned: covers > 0,
      });
    }
  }
  return placements;
}
