import type { Move } from "../games/move.ts";
import { refusal } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import { arrival, cardOf, isSafe, type Leg, parentOf, retrace, routeOf, withoutLeg } from "./route.ts";

/** How far into a solution to look for a move that could be made at once. */
const HORIZON = 12;

/**
 * The move of a solution to show in place of a mistake. A solution often opens with a draw or a safe
 * card, which teaches nothing, so a real choice is brought forward when the win survives that:
 * best of all, another place for the same card.
 */
export function betterMove(mistake: Leg, solution: readonly Move[]): Move | undefined {
  const { from } = mistake;
  if (gameOf(from).family !== "building") return solution[0];
  const route = routeOf(from, solution);
  const choices = route
    .slice(0, HORIZON)
    .map(({ move }) => ({ from, move }))
    .filter((leg, index) => leg.move !== "draw" && parentOf(leg) === parentOf(route[index] as Leg))
    .filter((leg) => !refusal(from, leg.move) && !isSafe(leg));
  const sameCard = choices.filter((leg) => cardOf(leg) === cardOf(mistake));
  const choice = [...sameCard, ...choices].find((leg) => retrace(arrival(leg), withoutLeg(route, leg)));
  return choice?.move ?? solution[0];
}
