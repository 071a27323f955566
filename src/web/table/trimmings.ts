import { Arrows } from "./arrows.tsx";
import { celebrate } from "./celebration.ts";

/** What a table can be played without, so that a page may fetch it later. */
export const trimmings = { Arrows, celebrate };

export type Trimmings = typeof trimmings;
