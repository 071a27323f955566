import type { Card } from "../../cards/card.ts";
import type { Spot } from "./controls/controls.ts";
import { offset, type Point } from "./layout/geometry.ts";

/** A card starts to follow the finger at once, but within this distance a press is still a tap. */
const TAP_WOBBLE = 14;
const DRAG_START = 4;
const DOUBLE_CLICK_MS = 350;

export interface PointerTarget {
  spotAt(point: Point): Spot | undefined;
  carried(spot: Spot): readonly Card[];
  tap(spot: Spot | undefined, isSecondClick: boolean): void;
  /** `isDrag` turns true once the press can no longer be a tap. */
  hold(cards: readonly Card[], shift: Point, isDrag: boolean): void;
  drop(card: Card, shift: Point): void;
  release(): void;
}

interface Press {
  readonly pointerId: number;
  readonly start: Point;
  readonly spot: Spot | undefined;
  readonly cards: readonly Card[];
  farthest: number;
}

/** Turns pointer events into taps and drags, one pointer at a time. */
export class PointerInput {
  /** When the last press ended, to tell the click that follows it from one sent by a screen reader. */
  endedAt = -Infinity;
  private lastTap: Point | undefined;
  private press: Press | undefined;
  private readonly target: () => PointerTarget;

  constructor(target: () => PointerTarget) {
    this.target = target;
  }

  down = (event: PointerEvent): void => {
    if (event.button !== 0 || (this.press && !event.isPrimary)) return;
    this.cancel();
    const table = event.currentTarget as HTMLElement;
    const start = { x: event.clientX, y: event.clientY };
    const spot = this.target().spotAt(offset(table.getBoundingClientRect(), start));
    const cards = spot ? this.target().carried(spot) : [];
    this.press = { pointerId: event.pointerId, start, spot, cards, farthest: 0 };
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
    const isSecondClick = this.repeatsLastTap(event, press);
    const dragged = press.farthest > TAP_WOBBLE ? press.cards[0] : undefined;
    this.endedAt = event.timeStamp;
    this.lastTap = dragged ? undefined : press.start;
    if (dragged) this.target().drop(dragged, offset(press.start, { x: event.clientX, y: event.clientY }));
    else this.target().tap(press.spot, isSecondClick);
  };

  lost = (event: PointerEvent): void => {
    if (this.press?.pointerId === event.pointerId) this.cancel();
  };

  cancel(): void {
    if (!this.press) return;
    this.press = undefined;
    this.target().release();
  }

  private repeatsLastTap({ pointerType, timeStamp }: PointerEvent, { start }: Press): boolean {
    const drift = this.lastTap ? Math.hypot(start.x - this.lastTap.x, start.y - this.lastTap.y) : Infinity;
    return pointerType === "mouse" && timeStamp - this.endedAt < DOUBLE_CLICK_MS && drift < DRAG_START;
  }
}
