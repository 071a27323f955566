import { useRef, useState } from "preact/hooks";
import { type Card, cardsOfSuit, isCard, RANKS, type Suit, suitOf } from "../../cards/card.ts";
import { cardName, cardSign } from "../../cards/names.ts";
import { isPageKey, leaveFocusToGame, useKeydown } from "../widgets/keyboard.ts";
import { useSlipGuard } from "./use-slip-guard.ts";

const ROWS: readonly Suit[] = ["S", "H", "C", "D"];

/** A rank and the pack's own suit, which no system draws as an emoji. */
export function CardSign({ card }: { readonly card: Card }) {
  return (
    <span class={`sign-of suit-${suitOf(card)}`} aria-hidden="true">
      {cardSign(card).slice(0, -1)}
      <svg viewBox="-65 -65 130 130" aria-hidden="true">
        <use href={`#suit-${suitOf(card)}`} />
      </svg>
    </span>
  );
}

/** A rank and then a suit, as in `7h`, `10h`, `th` or `1h`. Gives the rank that is waiting for its suit. */
function useTyping(onCard: (card: Card) => void): string {
  const [rank, setRank] = useState("");
  // Keys can come faster than renders.
  const waiting = useRef("");
  useKeydown((event) => {
    const key = event.key.toUpperCase();
    if (!isPageKey(event) || event.ctrlKey || event.metaKey || key === "SHIFT") return;
    const card = waiting.current + key;
    const next = key === "0" ? "T" : key === "1" ? "A" : key;
    waiting.current = !isCard(card) && RANKS.some((each) => each === next) ? next : "";
    if (isCard(card) || waiting.current) event.preventDefault();
    setRank(waiting.current);
    if (isCard(card)) onCard(card);
  });
  return rank;
}

interface PickerProps {
  readonly pack: readonly Card[];
  readonly left: readonly Card[];
  /** Whether a card that has a place can be picked too. */
  readonly canSwap?: boolean;
  readonly onPick: (card: Card) => void;
}

/** The whole pack, with the cards that are left standing out. The keyboard types, so the keys are no tab stops. */
export function Picker({ pack, left, canSwap, onPick }: PickerProps) {
  const pick = (card: Card) => (canSwap ? pack : left).includes(card) && onPick(card);
  const rank = useTyping(pick);
  const isSlip = useSlipGuard();
  return (
    <fieldset class="picker" aria-label="Cards to choose from. Or type one, such as 7 H">
      {ROWS.flatMap(cardsOfSuit)
        .filter((card) => pack.includes(card))
        .map((card) => (
          <button
            type="button"
            key={card}
            tabIndex={-1}
            aria-label={cardName(card) + (canSwap && !left.includes(card) ? ", placed" : "")}
            disabled={!canSwap && !left.includes(card)}
            data-key={card}
            data-left={left.includes(card)}
            data-typed={card[0] === rank || undefined}
            onMouseDown={leaveFocusToGame}
            onClick={() => isSlip(card) || pick(card)}
          >
            <CardSign card={card} />
          </button>
        ))}
    </fieldset>
  );
}
