import { cardOf, type Leg, type Route, retrace } from "../../route.ts";

/** Only the start of a win is ever told. */
const HORIZON = 30;

/** Ways to spare the leg at `index`, if its card moves again: to make both moves in one, either now or then, or neither. */
function* shortcuts(route: Route, index: number): Generator<Route> {
  const leg = route[index] as Leg;
  const next = route.findIndex((later, at) => at > index && cardOf(later) === cardOf(leg));
  if (!cardOf(leg) || next < 0 || next > HORIZON) return;
  const rest = route.slice(index + 1);
  const others = rest.filter((later) => later !== route[next]);
  yield others;
  yield [route[next] as Leg, ...others];
  yield rest;
}

/** A win with no card moved twice near its start where once would do. A reader looks for the point of every move. */
export function withoutDetours(win: Route): Route {
  let route = win;
  for (let index = 0; index < Math.min(route.length, HORIZON); index++) {
    for (const shortcut of shortcuts(route, index)) {
      const rest = retrace((route[index] as Leg).from, shortcut);
      if (!rest) continue;
      route = [...route.slice(0, index--), ...rest];
      break;
    }
  }
  return route;
}
