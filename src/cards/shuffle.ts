import { OpenhandError, quote } from "../error.ts";
import { type Card, PACK } from "./card.ts";

export const LAST_DEAL = 2 ** 31 - 1;

export function isDealNumber(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= LAST_DEAL;
}

function notADeal(text: string): OpenhandError {
  return new OpenhandError(`There is no deal ${quote(text)}. Deals are numbered from 1 to 2,147,483,647.`);
}

/** `617`, `#617` or `11,982`. */
export function parseDealNumber(text: string): number {
  const deal = /^\s*#?\s*(\d+|\d{1,3}(,\d{3})+)\s*$/.test(text)
    ? Number(text.replace(/\D/g, ""))
    : Number.NaN;
  if (!isDealNumber(deal)) throw notADeal(text);
  return deal;
}

/** Microsoft FreeCell's shuffle, in dealing order. Frozen: links and saved games depend on it. */
export function shuffle(deal: number, cards = PACK): Card[] {
  if (!isDealNumber(deal)) throw notADeal(String(deal));
  const pack = [...cards];
  const dealt: Card[] = [];
  let state = deal;
  while (pack.length > 0) {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    const index = (state >> 16) % pack.length;
    dealt.push(pack[index] as Card);
    pack[index] = pack.at(-1) as Card;
    pack.pop();
  }
  return dealt;
}
