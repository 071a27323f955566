import type { Grade, Origin } from "../../attempt/attempt.ts";
import { LAST_DEAL } from "../../cards/shuffle.ts";
import { type Catalogue, gradedDeals } from "../../coach/catalogue.ts";
import { type DailyList, dailyDeal } from "../../coach/daily.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { GAME } from "./page.ts";

export interface ChosenDeal {
  readonly start: number;
  readonly origin: Origin;
}

function randomBelow(limit: number): number {
  return Math.floor(Math.random() * limit);
}

/** Random, and short enough for an address. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");
}

/** Each player starts a grade somewhere and goes right round it, so no deal repeats until all are used. */
function nextOfGrade(grade: Grade): number {
  // The build puts this game's catalogue in the page, so a first deal needs no request.
  const catalogue: Catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");
  const deals = gradedDeals(catalogue, grade);
  const { lastDealt } = settings.value;
  const key = `${GAME}/${grade}`;
  const last = lastDealt[key];
  const index = last === undefined ? randomBelow(deals.length) : deals.findIndex((deal) => deal > last);
  const deal = deals[Math.max(0, index)] as number;
  changeSettings({ lastDealt: { ...lastDealt, [key]: deal } });
  return deal;
}

export function shuffledDeal(origin: Origin = { kind: "shuffle" }): ChosenDeal {
  return { start: 1 + randomBelow(LAST_DEAL), origin };
}

export function nextDeal(): ChosenDeal {
  const { grade } = settings.value;
  return grade === "any" ? shuffledDeal() : { start: nextOfGrade(grade), origin: { kind: "grade", grade } };
}

export async function dealOfDay(date: string): Promise<ChosenDeal> {
  const list: { default: DailyList } = await import(`../../../data/daily/${GAME}.json`);
  return { start: dailyDeal(list.default, date), origin: { kind: "daily", date } };
}
