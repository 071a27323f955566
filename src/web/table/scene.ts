import type { Piece } from "../../cards/card.ts";
import { isColumn, type PileName, type Position, pile, topPiece } from "../../games/position.ts";
import { faceDownIn } from "../../games/referee.ts";
import { gameOf, isClearing } from "../../games/registry.ts";
import { lastRun } from "../../games/spider/legality.ts";
import type { Spot } from "./controls/controls.ts";
import { contains, grown, overlapArea, type Point, type Rect } from "./layout/geometry.ts";
import type { Layout, Slot } from "./layout/layout.ts";
import { type Placement, type Placements, placeCards } from "./layout/placement.ts";

/** A position as it lies on the table once every card has landed. */
export interface Scene {
  readonly position: Position;
  readonly layout: Layout;
  readonly placements: Placements;
}

/** For each depth of a pile, how many things keep its card from moving, in the games that show this. */
function coversIn(position: Position, name: PileName): (depth: number) => number {
  const game = gameOf(position);
  if (!isColumn(name) || game.family === "building") return () => 0;
  if (isClearing(game))
    return () => game.rules.overlaps[name]?.filter((cover) => topPiece(position, cover)).length ?? 0;
  const pinned = pile(position, name).length - lastRun(position, name).length;
  return (depth) => Number(depth < pinned);
}

export function sceneOf(position: Position, layout: Layout, stockFaceDown = false): Scene {
  const hiddenIn = (name: PileName) => faceDownIn(position, name, stockFaceDown);
  return {
    position,
    layout,
    placements: placeCards(layout, position, hiddenIn, (name) => coversIn(position, name)),
  };
}

/** Where a card lies; without one, the pile's top card or else its slot. */
export function rectOf({ position, layout, placements }: Scene, { pile, card }: Spot): Rect {
  const shown = card ?? topPiece(position, pile);
  const { x, y } = (shown && placements.get(shown)) ?? (layout.slots.get(pile) as Slot);
  return { x, y, ...(layout.slots.get(pile) as Slot).card };
}

/** The stock is tapped often and without looking, so a near miss counts. */
const STOCK_MARGIN = 12;

/** A pile's cards and slot; for a column, with a card's length of felt below. */
function zoneOf(scene: Scene, pile: PileName): Rect {
  const slot = scene.layout.slots.get(pile) as Slot;
  const top = rectOf(scene, { pile });
  const height = top.y - slot.y + top.height;
  const reach = slot.fan?.kind === "column" ? Math.min(slot.room, height + top.height) : 0;
  const zone = { x: slot.x, y: slot.y, width: top.x - slot.x + top.width, height: Math.max(height, reach) };
  return pile === "s" && slot.fan?.kind !== "queue" ? grown(zone, STOCK_MARGIN) : zone;
}

/** Goes by where cards will land, not where they are drawn, so a card in flight never swallows a tap. */
export function spotAt(scene: Scene, point: Point): Spot | undefined {
  const { layout, placements, position } = scene;
  const hit = [...placements.values()].findLast((placement) => contains(rectOf(scene, placement), point));
  if (hit) return { pile: hit.pile, card: hit.card };
  const pile = [...layout.slots.keys()].find((name) => contains(zoneOf(scene, name), point));
  return pile && { pile, card: topPiece(position, pile) };
}

const LEAST_DROP_OVERLAP = 0.24;

/** Of the piles given, the one that a dragged card overlaps most, if by a quarter of the card. */
function mostOverlapped(
  scene: Scene,
  card: Piece,
  shift: Point,
  piles: Iterable<PileName>,
): PileName | undefined {
  const from = rectOf(scene, scene.placements.get(card) as Placement);
  const dragged = { ...from, x: from.x + shift.x, y: from.y + shift.y };
  const [best] = [...piles]
    .map((pile) => ({
      pile,
      share: overlapArea(dragged, zoneOf(scene, pile)) / (dragged.width * dragged.height),
    }))
    .sort((a, b) => b.share - a.share);
  return best && best.share >= LEAST_DROP_OVERLAP ? best.pile : undefined;
}

/**
 * The pile that a dragged card is let go on: one that takes it, if it overlaps one enough, and else whichever lies there.
 * A card hangs below the finger, so one that is aimed at a place above the columns is never taken for a column.
 */
export function dropPile(
  scene: Scene,
  card: Piece,
  shift: Point,
  point: Point,
  takers: Iterable<PileName>,
): PileName | undefined {
  const taker = mostOverlapped(scene, card, shift, takers);
  const beneath = mostOverlapped(scene, card, shift, scene.layout.slots.keys());
  const source = scene.placements.get(card)?.pile;
  const aimed = [spotAt(scene, point)?.pile, beneath].find(
    (pile) => pile && pile !== source && !isColumn(pile),
  );
  const isInColumns = taker && scene.layout.slots.get(taker)?.fan && isColumn(taker);
  return (isInColumns ? aimed : undefined) ?? taker ?? beneath;
}
