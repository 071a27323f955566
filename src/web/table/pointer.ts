import type { Piece } from "../../cards/card.ts";
import { type Press, pressOf, repeats } from "../widgets/double-press.ts";
import type { Spot } from "./controls/controls.ts";
import { offset, type Point } from "./layout/geometry.ts";

/** A card starts to follow the finger at once, but within this distance a press is still a tap. */
const TAP_WOBBLE = 14;
const DRAG_START = 4;

export interface PointerTarget {
  spotAt(point: Point): Spot | undefined;
  carried(spot: Spot): readonly Piece[];
  isQuick(spot: Spot): boolean;
  /** Gives whether it played a move. */
  tap(spot: Spot | undefined): boolean;
  /** `isDrag` turns true once the press can no longer be a tap. */
  hold(cards: readonly Piece[], shift: Point, isDrag: boolean): void;
  /** `point` is where the pointer is on the table. */
  drop(card: Piece, shift: Point, point: Point): void;
  release(): void;
}

interface Grip {
  readonly pointerId: number;
  readonly start: Point;
  readonly spot: Spot | undefined;
  readonly cards: readonly Piece[];
  /** The second half of a double tap whose first half played a move. */
  readonly isEcho: boolean;
  farthest: number;
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  return offset((currentTarget as HTMLElement).getBoundingClientRect(), { x: clientX, y: clientY });
}

/** Turns pointer events into taps and drags, one pointer at a time. */
export class PointerInput {
  /** When the last press ended, to tell the click that follows it from one sent by a screen reader. */
  endedAt = -Infinity;
  /** The last tap, if it played a move. */
  private lastPlay: Press | undefined;
  private press: Grip | undefined;
  private readonly target: () => PointerTarget;

  constructor(target: () => PointerTarget) {
    this.target = target;
  }

  down = (event: PointerEvent): void => {
    if (event.button !== 0 || (this.press && !event.isPrimary)) return;
    this.cancel();
    const table = event.currentTarget as HTMLElement;
    const start = { x: event.clientX, y: event.clientY };
    const spot = this.target().spotAt(pointOf(event));
    const cards = spot ? this.target().carried(spot) : [];
    const isEcho = repeats(this.lastPlay, event) && !(spot && this.target().isQuick(spot));
    this.press = { pointerId: event.pointerId, start, spot, cards, isEcho, farthest: 0 };
    if (event.isTrusted) table.setPointerCapture(event.pointerId);
  };

  move = (event: PointerEvent): void => {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    const shift = offset(press.start, { x: event.clientX, y: event.clientY });
    press.farthest = Math.max(press.farthest, Math.hypot(shift.x, shift.y));
    if (press.farthest > DRAG_START) this.target().hold(press.cards, shift, press.farthest > TAP_WOBBLE);
  };

  up = (event: PointerEvent): void => {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    this.move(event);
    this.cancel();
    this.endedAt = event.timeStamp;
    this.lastPlay = undefined;
    const { spot, cards, start } = press;
    const end = pointOf(event);
    const isSwipe = press.farthest > TAP_WOBBLE;
    const target = this.target();
    // A swipe that carries nothing means nothing, unless it is a hurried tap that stayed on the stock.
    const isTap = !isSwipe || (spot?.pile === "s" && target.spotAt(end)?.pile === "s");
    if (isSwipe && cards[0])
      target.drop(cards[0], offset(start, { x: event.clientX, y: event.clientY }), end);
    else if (isTap && !press.isEcho && target.tap(spot)) this.lastPlay = pressOf(event);
  };

  lost = (event: PointerEvent): void => {
    if (this.press?.pointerId === event.pointerId) this.cancel();
  };

  cancel(): void {
    if (!this.press) return;
    this.press = undefined;
    this.target().release();
  }
}
