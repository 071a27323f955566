/** @jsxImportSource preact */
import { isColumn, isFoundation, type PileName, type Position, withPiles } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { FACE_BOX } from "./card-face.tsx";

const TURN_OVER = "M69 60a21 21 0 1 0 2 13M71 44v18H53";
const NO_MORE = "M36 56l28 28M64 56L36 84";

function word(text: string) {
  return (
    <text x="50" y="78" font-size="27" text-anchor="middle">
      {text}
    </text>
  );
}

function sign(position: Position, name: PileName) {
  const game = gameOf(position);
  if (isFoundation(name)) {
    return [
      <use key="rank" href="#rank-A" transform="translate(50 24)scale(.34)" />,
      <use key="suit" href={`#suit-${name[1]}`} transform="translate(50 94)scale(.44)" />,
    ];
  }
  if (name === "s") {
    const turnsOver = !game.refusal(withPiles(position, { s: [] }), "draw");
    return <path class="stroked" d={turnsOver ? TURN_OVER : NO_MORE} />;
  }
  if (name === "f") return <use href="#rank-K" transform="translate(50 50)scale(.4)" />;
  if (name === "w") return word("waste");
  if (game.family !== "building" || name[0] === "r") return undefined;
  if (!isColumn(name)) return word("cell");
  return game.rules.emptyColumnTakes === "king" ? (
    <use href="#rank-K" transform="translate(50 50)scale(.4)" />
  ) : (
    word("any")
  );
}

/** What an empty place takes, printed on the felt. A place that takes nothing has no outline either. */
export function SlotSign({ position, name }: { readonly position: Position; readonly name: PileName }) {
  const content = sign(position, name);
  return content ? (
    <svg class="sign" viewBox={FACE_BOX} aria-hidden="true">
      {content}
    </svg>
  ) : null;
}
