/** @jsxImportSource preact */
import { type Foundation, type Position, withPiles } from "../../../games/position.ts";
import { gameOf } from "../../../games/registry.ts";

const TURN_OVER = "M69 60a21 21 0 1 0 2 13M71 44v18H53";
const NO_MORE = "M36 56l28 28M64 56L36 84";

export function wordSign(text: string) {
  return (
    <text x="50" y="78" font-size="27" text-anchor="middle">
      {text}
    </text>
  );
}

export const kingSign = () => <use href="#rank-K" transform="translate(50 50)scale(.4)" />;

export function foundationSign(name: Foundation) {
  return [
    <use key="rank" href="#rank-A" transform="translate(50 24)scale(.34)" />,
    <use key="suit" href={`#suit-${name[1]}`} transform="translate(50 94)scale(.44)" />,
  ];
}

export function stockSign(position: Position) {
  const turnsOver = !gameOf(position).refusal(withPiles(position, { s: [] }), "draw");
  return <path class="stroked" d={turnsOver ? TURN_OVER : NO_MORE} />;
}
