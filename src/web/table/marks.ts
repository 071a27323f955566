import type { Card, Piece } from "../../cards/card.ts";
import { type Move, movedPiece, sourceOf } from "../../games/move.ts";
import { type PileName, pileOf, topPiece } from "../../games/position.ts";
import type { Mark } from "./card-view.tsx";
import { type Controls, destinationOf, type Spot } from "./controls/controls.ts";
import type { Scene } from "./scene.ts";

/** What the player's last touch picked out. It belongs to one position. */
export interface Selection {
  readonly lifted?: Piece;
  readonly dragged?: Piece;
  readonly lit?: readonly Piece[];
}

/** A move drawn on the table: the coach's, one that the player should not have made, or one that is not to blame. */
export interface DrawnMove {
  readonly move: Move;
  readonly tone: "advice" | "mistake" | "played";
}

export interface JudgedMove {
  readonly move: Move;
  readonly outcome: "keeps" | "loses" | "unknown";
  /** In cards, where the game has a par. */
  readonly cost?: number;
  /** Whether an earlier move comes to the same position, but for the order of columns or cells. */
  readonly isRepeat: boolean;
}

/** What the coach adds to the table. */
export interface Annotations {
  readonly drawn?: readonly DrawnMove[] | undefined;
  /** The cards that its words are about. */
  readonly named?: readonly Piece[] | undefined;
  /** A face-down card to show. */
  readonly turned?: Card | undefined;
  readonly judged?: readonly JudgedMove[] | undefined;
}

export function endsOf({ position }: Scene, move: Move): [Spot, Spot] {
  if (move !== "draw") {
    return [
      { pile: sourceOf(position, move), card: movedPiece(position, move) },
      { pile: destinationOf(position, move) },
    ];
  }
  // Spider has no waste: its draw goes everywhere.
  if (!position.piles.w) return [{ pile: "s" }, { pile: "s" }];
  return topPiece(position, "s") ? [{ pile: "s" }, { pile: "w" }] : [{ pile: "w" }, { pile: "s" }];
}

export function marksOf(
  scene: Scene,
  controls: Controls,
  selection: Selection,
  { drawn = [], named = [] }: Annotations,
) {
  const { position } = scene;
  const marks = new Map<Piece | PileName, Mark>();
  const mark = (spot: Spot, as: Mark) =>
    marks.set(spot.card ?? topPiece(position, spot.pile) ?? spot.pile, as);
  for (const card of named) marks.set(card, "named");
  for (const { move, tone } of drawn) {
    const [from, to] = endsOf(scene, move);
    if (tone !== "played") mark(from, tone === "advice" ? "hinted" : "blamed");
    if (tone === "advice") mark(to, "hinted");
  }
  for (const card of selection.lit ?? []) marks.set(card, "lit");
  const { lifted, dragged = lifted } = selection;
  for (const pile of dragged ? controls.destinations(dragged).keys() : []) mark({ pile }, "target");
  if (lifted) {
    for (const card of controls.carried({ pile: pileOf(position, lifted), card: lifted }))
      marks.set(card, "lifted");
  }
  return marks;
}
