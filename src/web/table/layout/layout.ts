import type { PileName } from "../../../games/position.ts";
import { type Arrangement, type Fan, type Place, TALL } from "./arrangement.ts";
import { clamp, type Point, type Size } from "./geometry.ts";

export interface Slot extends Point {
  /** The size of its cards. */
  readonly card: Size;
  /** With sideways steps in pixels. */
  readonly fan?: Fan;
  /** The height that a column may fill. */
  readonly room: number;
}

/** A game set out on a table of a given size, in pixels. */
export interface Layout {
  readonly card: Size;
  /** The height of a rank on a card that has room for it. */
  readonly index: number;
  /** Whether cards carry their full pips, rather than one large suit. */
  readonly classic: boolean;
  readonly slots: ReadonlyMap<PileName, Slot>;
  readonly drawButton?: Point & { readonly width: number };
}

export interface LayoutOptions {
  readonly leftHanded: boolean;
  readonly largeIndex: boolean;
}

const WIDEST_CARD = 190;
const NARROWEST_CLASSIC_CARD = 80;

/** A later arrangement is less familiar, so it has to give cards this much wider. */
const WORTH_CHANGING = 1.08;
const AMPLE_CARD = 90;

/** The largest cards at which an arrangement fits. */
function fit(arrangement: Arrangement, table: Size) {
  const margin = clamp(table.width / 60 - 4, 2, 18);
  const top = clamp(table.height / 50, 6, 16);
  const across = table.width - 2 * margin;
  const down = table.height - 2 * top;
  const leastPitch = 1 + clamp(across / arrangement.columns / 900, 0.045, 0.13);
  const gaps = arrangement.columns - 1;
  const width = Math.min(across / (gaps * leastPitch + 1), down / arrangement.height, WIDEST_CARD);
  const pitch = Math.min((across - width) / gaps, width * 1.22);
  const left = (table.width - gaps * pitch - width) / 2;
  return { arrangement, width, pitch, left, top, down, spare: down - arrangement.height * width };
}

function mirrored(place: Place, columns: number): Place {
  const { fan } = place;
  const reach = fan?.kind === "spread" ? fan.step * (fan.shown - 1) : (place.scale ?? 1) - 1;
  const column = columns - 1 - place.column - reach;
  return { ...place, column, fan: fan?.kind === "queue" ? { ...fan, step: -fan.step } : fan };
}

/** Swaps the handed places left for right, and lets the columns take up the space that they leave. */
function leftHanded({ places, columns }: Arrangement): Arrangement["places"] {
  const fixed = places.flatMap(([, place]) => (place.handed ? [] : place.column));
  const shift = columns - 1 - Math.max(...fixed) - Math.min(...fixed);
  return places.map(([name, place]) => {
    if (name === "draw") return [name, { ...place, column: columns - 2 - place.column }];
    return [name, place.handed ? mirrored(place, columns) : { ...place, column: place.column + shift }];
  });
}

function indexHeight(width: number, classic: boolean, large: boolean): number {
  if (classic) return width * 0.22;
  const usual = Math.min(width * 0.475, 11 + width * 0.17);
  return large ? Math.max(usual * 1.25, width * 0.38) : usual;
}

export function layOut(arrangements: readonly Arrangement[], table: Size, options: LayoutOptions): Layout {
  const { arrangement, width, pitch, left, top, down, spare } = arrangements
    .map((each) => fit(each, table))
    .reduce((best, each) => {
      const isNeeded = !each.arrangement.isLastResort || best.width < AMPLE_CARD;
      return isNeeded && each.width > best.width * WORTH_CHANGING ? each : best;
    });
  const cardAt = (scale = 1) => ({
    width: Math.floor(width * scale),
    height: Math.floor(width * scale * TALL),
  });
  const card = cardAt();
  const places = options.leftHanded ? leftHanded(arrangement) : arrangement.places;
  const pointOf = (place: Place) => ({
    x: Math.round(left + place.column * pitch),
    y: Math.round(top + place.top * width + (place.sinks ?? 0) * spare),
  });
  // Columns stop short of whatever sinks to the foot of the table.
  const floor = Math.min(
    top + down,
    ...places.flatMap(([, place]) => (place.sinks ? pointOf(place).y - width / 5 : [])),
  );

  const slots = new Map<PileName, Slot>();
  let drawButton: Layout["drawButton"];
  for (const [name, place] of places) {
    const point = pointOf(place);
    const fan = place.fan && "step" in place.fan ? { ...place.fan, step: place.fan.step * pitch } : place.fan;
    if (name === "draw") drawButton = { ...point, width: Math.round(pitch + width * 0.8) };
    else slots.set(name, { ...point, card: cardAt(place.scale), fan, room: floor - point.y });
  }
  const classic = width >= NARROWEST_CLASSIC_CARD && !options.largeIndex;
  return { card, index: indexHeight(card.width, classic, options.largeIndex), classic, slots, drawButton };
}
