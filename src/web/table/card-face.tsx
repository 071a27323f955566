/** @jsxImportSource preact */
import { type Card, rankOf, suitOf } from "../../cards/card.ts";
import type { Edge } from "./layout/placement.ts";

/** A face is drawn 100 wide and 140 high, from the glyphs that the build puts in the page. */
export const FACE_BOX = "0 0 100 140";

interface FaceProps {
  readonly card: Card;
  /** The height of the rank, in hundredths of the card's width. */
  readonly index: number;
  readonly edge: Edge;
  readonly classic: boolean;
}

/** For 2 to 10, the heights of the pips from 0 to 1: those in the two side files, then those between. */
const PIPS: readonly (readonly [readonly number[], readonly number[]])[] = [
  [[], [0.08, 0.92]],
  [[], [0, 0.5, 1]],
  [[0.08, 0.92], []],
  [[0, 1], [0.5]],
  [[0, 0.5, 1], []],
  [[0, 0.5, 1], [0.25]],
  [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  [[0, 1 / 3, 2 / 3, 1], [0.5]],
  [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
];

function pip(card: Card, x: number, y: number, size: number, upsideDown = false) {
  const scale = (upsideDown ? -size : size) / 100;
  return <use href={`#suit-${suitOf(card)}`} transform={`translate(${x} ${y})scale(${scale})`} />;
}

function rank(card: Card, x: number, y: number, size: number) {
  return <use href={`#rank-${card[0]}`} transform={`translate(${x} ${y})scale(${size / 100})`} />;
}

function body(card: Card, top: number, classic: boolean) {
  const room = 136 - top;
  const [sides, between] = PIPS[rankOf(card) - 2] ?? [];
  if (classic && sides && between) {
    const size = rankOf(card) > 8 ? 20 : rankOf(card) > 3 ? 23 : 26;
    const at = (x: number) => (height: number) => pip(card, x, 50 + height * 71, size, height > 0.5);
    return [...sides.map(at(27)), ...sides.map(at(73)), ...between.map(at(50))];
  }
  const margin = classic ? 7 : 4;
  return (
    <>
      {pip(card, 50, top + room / 2 - 2, Math.min(62, room * 0.76))}
      {rankOf(card) > 10 && (
        <use
          href={`#court-${card}`}
          x={margin}
          y={top}
          width={100 - 2 * margin}
          height={140 - margin - top}
        />
      )}
    </>
  );
}

/** The rank and the suit share whichever strip stays uncovered. */
export function CardFace({ card, index, edge, classic }: FaceProps) {
  if (edge !== "top") {
    const middle = index * 0.53 + (classic ? 4.5 : 2.5);
    const x = edge === "left" ? middle : 100 - middle;
    return (
      <>
        {rank(card, x, 7, index)}
        {pip(card, x, 13 + index * 1.5, index * 0.95)}
        {pip(card, edge === "left" ? 68 : 32, 104, 44)}
      </>
    );
  }
  const top = index * (classic ? 0.28 : 0.14);
  const side = classic ? 7 : 4;
  const halfRank = index * (card[0] === "T" ? 0.52 : 0.42);
  const suit = Math.min(index * (classic ? 1.02 : 0.98), 41, 100 - 2 * (side + halfRank));
  return (
    <>
      {rank(card, side + halfRank, top, index)}
      {pip(card, 100 - side - suit / 2, top + index / 2, suit)}
      <g class="body">{body(card, classic ? 34 : index + 2 * top + 2, classic)}</g>
    </>
  );
}
