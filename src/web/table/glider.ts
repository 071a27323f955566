import type { Piece } from "../../cards/card.ts";
import { offset, type Point } from "./layout/geometry.ts";
import type { Placement, Placements } from "./layout/placement.ts";

const GLIDE_MS = 210;
const DEALING_MS = 7;
const EASE_OUT = "cubic-bezier(.2,.75,.25,1)";
export const AIRBORNE_Z = 110;
const AT_REST: Point = { x: 0, y: 0 };

/** However many cards follow one another home, the last sets off within a second and a half. */
export const staggerFor = (count: number) => Math.min(95, 1500 / count);

interface Flight {
  readonly from: Point;
  readonly animation: Animation;
}

/**
 * Cards are rendered where they belong, and this draws them short of there while they travel or are held.
 * Nothing waits for it: it only follows the difference between one set of placements and the next.
 */
export class Glider {
  readonly elements = new Map<Piece, HTMLElement>();
  /** Multiplies every duration; 0 stills the table. */
  pace = 1;
  private placements: Placements = new Map();
  private readonly flights = new Map<Piece, Flight>();
  private held: { readonly cards: readonly Piece[]; readonly shift: Point } = { cards: [], shift: AT_REST };

  /** Takes up new placements without moving, as when the window changes size. */
  jump(placements: Placements): void {
    this.placements = placements;
  }

  /** Flies each card that has moved. Those in `order` leave one after another. */
  glide(placements: Placements, order: readonly Piece[], stagger = staggerFor(order.length)): void {
    const before = this.placements;
    this.placements = placements;
    for (const [card, to] of placements) {
      const from = before.get(card) ?? to;
      const delay = Math.max(0, order.indexOf(card)) * stagger;
      if (from.faceUp !== to.faceUp) this.play(card, { scale: ["0.1 1", "1 1"] }, GLIDE_MS);
      if (from.scale !== to.scale)
        this.play(card, { scale: [from.scale / to.scale, 1] }, GLIDE_MS, { easing: EASE_OUT });
      if (from.x === to.x && from.y === to.y && from.pile === to.pile) continue;
      const lag = this.lag(card);
      this.fly(to, offset(to, { x: from.x + lag.x, y: from.y + lag.y }), delay);
      if (from.pile !== to.pile) this.raise(to, from.z, delay);
    }
  }

  /** Fans every card out from one point, row by row. */
  deal(placements: Placements, from: Point): void {
    this.placements = placements;
    const travellers = [...placements.values()].filter(({ x, y }) => x !== from.x || y !== from.y);
    for (const [turn, to] of travellers.sort((a, b) => a.y - b.y || a.x - b.x).entries()) {
      // Unseen until its turn, or the waiting cards' shadows would add up to a blot.
      this.play(to.card, { opacity: [0, 0] }, turn * DEALING_MS);
      this.fly(to, offset(to, from), turn * DEALING_MS);
    }
  }

  hold(cards: readonly Piece[], shift: Point): void {
    this.held = { cards, shift };
    for (const card of cards) {
      const element = this.elements.get(card) as HTMLElement;
      if (!element.hasAttribute("data-held"))
        for (const animation of element.getAnimations()) animation.finish();
      element.toggleAttribute("data-held", true);
      element.style.translate = `${shift.x}px ${shift.y}px`;
    }
  }

  /** Slides held cards back. If they have been played, the next `glide` turns them from where they are. */
  release(): void {
    const { cards, shift } = this.held;
    this.held = { cards: [], shift: AT_REST };
    for (const card of cards) {
      const element = this.elements.get(card) as HTMLElement;
      const home = this.placements.get(card) as Placement;
      element.removeAttribute("data-held");
      element.style.translate = "";
      this.fly(home, shift, 0);
      this.raise(home, home.z, 0);
    }
  }

  shake(card: Piece): void {
    this.play(card, { translate: ["0px", "-4px", "4px", "-3px", "2px", "0px"] }, 300);
  }

  /** How far a card in flight still is from where it belongs. */
  private lag(card: Piece): Point {
    const flight = this.flights.get(card);
    const left = 1 - (flight?.animation.effect?.getComputedTiming().progress ?? 1);
    return flight ? { x: flight.from.x * left, y: flight.from.y * left } : AT_REST;
  }

  private fly({ card }: Placement, from: Point, delay: number): void {
    this.flights.get(card)?.animation.cancel();
    const translate = [`${from.x}px ${from.y}px`, "0px 0px"];
    const animation = this.play(card, { translate }, GLIDE_MS, {
      delay: delay * this.pace,
      easing: EASE_OUT,
    });
    if (animation) this.flights.set(card, { from, animation });
  }

  /** Keeps a card at its old height until it leaves, then above the others until it lands. */
  private raise({ card, z }: Placement, oldZ: number, delay: number): void {
    const leaves = delay / (delay + GLIDE_MS);
    const zIndex = [oldZ, oldZ, AIRBORNE_Z + z, AIRBORNE_Z + z];
    this.play(card, { zIndex, offset: [0, leaves, leaves, 1] }, delay + GLIDE_MS);
  }

  play(card: Piece, frames: PropertyIndexedKeyframes, duration: number, timing: EffectTiming = {}) {
    if (this.pace === 0) return undefined;
    return this.elements
      .get(card)
      ?.animate(frames, { duration: duration * this.pace, fill: "backwards", ...timing });
  }
}

/** Lands every card and ends the celebration. */
export function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}
