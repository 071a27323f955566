import { ACE, type Card, rankOf } from "../../cards/card.ts";
import { builds } from "../../games/building/legality.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import {
  type Column,
  countCards,
  isColumn,
  type Pile,
  type PileName,
  type Position,
  pile,
  pileOf,
  topCard,
} from "../../games/position.ts";
import { prerequisites, withPrerequisites } from "../../games/prerequisites.ts";
import { isWon } from "../../games/referee.ts";
import { arrival, cardOf, goesHome, type Leg, parentOf, type Route } from "../route.ts";
import type { Account, Accounts, Goal } from "./goal.ts";

/** A move of a card, with what the goals ask about it. */
interface Play extends Leg {
  readonly index: number;
  readonly card: Card;
  readonly source: PileName;
  readonly after: Position;
  /** Whether a later move puts a card in the pile that this one leaves. */
  readonly isSourceReused: boolean;
}

/** The moves of a would-be stage, up to the one that would achieve its goal. Only moves home come after. */
interface Stretch {
  readonly game: BuildingGame;
  readonly start: Position;
  readonly plays: readonly Play[];
  readonly last: Play;
}

/** An account, before counting the moves that do nothing for it. */
interface Achievement extends Account {
  readonly by: readonly Play[];
}

const FEWEST_IN_A_RUN = 3;
const MOST_COLUMNS_NAMED = 3;

const faceUp = (position: Position, name: PileName) => pile(position, name).slice(position.faceDown[name]);

function inView(position: Position, card: Card): { card?: Card } {
  const name = pileOf(position, card);
  const isShown = isColumn(name) ? faceUp(position, name).includes(card) : topCard(position, name) === card;
  return isShown && name !== "s" ? { card } : {};
}

/** How many cards lie on one that is face up in a column. */
function depthOf(position: Position, card: Card): number {
  const name = pileOf(position, card);
  return isColumn(name) ? Math.max(0, faceUp(position, name).toReversed().indexOf(card)) : 0;
}

const movesOf = (plays: readonly Play[], card: Card) => plays.filter((play) => play.card === card).length;

function emptying({ start, plays, last }: Stretch): Achievement | undefined {
  const { source } = last;
  const emptiers = plays.filter((play) => play.source === source && !topCard(play.after, source));
  const [card] = faceUp(start, source);
  if (!isColumn(source) || !card || emptiers[0] !== last) return undefined;
  const weakness = (last.isSourceReused ? 0 : 2.5) + (pile(start, source).length === 1 ? 0.5 : 0);
  return { goal: { kind: "empty-column", pile: source, card }, weakness, by: [last] };
}

function digging({ start, plays, last }: Stretch): Achievement | undefined {
  const { card } = last;
  const depth = depthOf(start, card);
  const wasFreed =
    topCard(last.from, last.source) === card ||
    pile(start, last.source).at(-1) !== topCard(last.from, last.source);
  if (depth === 0 || !wasFreed || movesOf(plays, card) > 1) return undefined;
  const worth = rankOf(card) === ACE ? -0.5 : goesHome(last) ? 0.5 : 2;
  return { goal: { kind: "dig", card }, weakness: worth + 1 / depth, by: [last] };
}

function uncoveringParent({ start, plays, last }: Stretch): Achievement | undefined {
  const card = parentOf(last);
  if (!card || depthOf(start, card) === 0 || movesOf(plays, card) > 0) return undefined;
  if (!inView(start, last.card).card || pileOf(start, last.card) === pileOf(start, card)) return undefined;
  return { goal: { kind: "dig", card, child: last.card }, weakness: 2, by: [last] };
}

function cardUnder(position: Position, card: Card): Card | undefined {
  const cards = pile(position, pileOf(position, card));
  return cards[cards.indexOf(card) - 1];
}

/** The cards in sequence at the top of a pile, deepest first. */
function topRun({ rules }: BuildingGame, cards: Pile): Pile {
  const isFoot = (card: Card, index: number) => index === 0 || !builds(rules, card, cards[index - 1] as Card);
  return cards.slice(cards.findLastIndex(isFoot));
}

function building({ game, start, plays, last }: Stretch): Achievement | undefined {
  if (!parentOf(last)) return undefined;
  const run = topRun(game, faceUp(last.after, pileOf(last.after, last.card)));
  const firstLaid = run.findIndex((card, index) => index > 0 && movesOf(plays, card) > 0);
  const [card, ...laid] = run.slice(firstLaid - 1) as [Card, ...Card[]];
  const by = plays.filter((play) => laid.includes(play.card));
  if (by.length < 2 || !inView(start, card).card) return undefined;
  const wasRun = laid.slice(1).every((child, index) => cardUnder(start, child) === laid[index]);
  const weakness = laid.length < FEWEST_IN_A_RUN ? 1.75 : 0.5;
  return { goal: { kind: wasRun ? "rebuild-run" : "build-run", card }, weakness, by };
}

function turningUp({ start, plays, last }: Stretch): Achievement | undefined {
  const by = plays.filter(({ from, after, source }) => from.faceDown[source] !== after.faceDown[source]);
  const piles = [...new Set(by.map(({ source }) => source as Column))];
  const [first] = piles;
  if (!first || by.at(-1) !== last || piles.length > MOST_COLUMNS_NAMED) return undefined;
  const card = faceUp(start, first)[0];
  const goal: Goal = { kind: "turn-up", count: by.length, piles: piles.toSorted(), pile: first, card };
  return { goal, weakness: piles.length - 1, by };
}

function playingFromStock({ start, plays, last }: Stretch): Achievement | undefined {
  const by = plays.filter(({ source }) => source === "w");
  const cards = by.map(({ card }) => card);
  if (by.at(-1) !== last) return undefined;
  const goal: Goal = { kind: "from-stock", cards, ...inView(start, cards[0] as Card) };
  return { goal, weakness: 1.5 + cards.length / 4, by };
}

function freeingCells({ game, start, plays, last }: Stretch): Achievement | undefined {
  const count = countCards(start, game.cells) - countCards(last.after, game.cells);
  const by = plays.filter(({ card, source }) =>
    game.cells.some((cell) => cell === source && topCard(start, cell) === card),
  );
  if (count < 2 || by.at(-1) !== last) return undefined;
  return { goal: { kind: "free-cells", count, card: by[0]?.card }, weakness: 1, by };
}

function placing({ start, last }: Stretch): Achievement | undefined {
  if (goesHome(last)) return undefined;
  return {
    goal: { kind: "place", cards: [last.card], ...inView(start, last.card) },
    weakness: 3,
    by: [last],
  };
}

const READINGS = [
  emptying,
  digging,
  uncoveringParent,
  building,
  turningUp,
  playingFromStock,
  freeingCells,
  placing,
];

function sendingHome(start: Position, plays: readonly Play[]): Account {
  const cards = plays.map(({ card }) => card);
  const first = inView(start, cards[0] as Card);
  if (isWon((plays.at(-1) as Play).after)) return { goal: { kind: "finish", ...first }, weakness: 0 };
  return { goal: { kind: "send-home", cards, ...first }, weakness: 1.5 };
}

function playsOf(route: Route): Play[] {
  return route.flatMap((leg, index) => {
    const card = cardOf(leg);
    if (!card) return [];
    const source = pileOf(leg.from, card);
    const isSourceReused = route.some(({ move }, later) => later > index && move.endsWith(`-${source}`));
    return { ...leg, index, card, source, after: arrival(leg), isSourceReused };
  });
}

/** The accounts of a building game's moves. A move serves a goal if the one that achieves it has to wait for it. */
export function buildingAccounts(game: BuildingGame, route: Route): Accounts {
  const allPlays = playsOf(route);
  const needs = prerequisites(
    (route[0] as Leg).from,
    route.map(({ move }) => move),
  );
  return (from, to) => {
    const start = (route[from] as Leg).from;
    const plays = allPlays.filter(({ index }) => index >= from && index < to);
    if (plays.length === 0) return [{ goal: { kind: "turn-stock" }, weakness: 4 }];
    // A draw belongs with the play that it leads to.
    if (plays.at(-1)?.index !== to - 1) return [];

    const lastOnTable = plays.findLastIndex((play) => !goesHome(play));
    const accounts = lastOnTable < 0 ? [sendingHome(start, plays)] : [];
    for (const [count, last] of plays.entries()) {
      if (count < lastOnTable) continue;
      const stretch = { game, start, plays: plays.slice(0, count + 1), last };
      for (const { goal, weakness, by } of READINGS.flatMap((read) => read(stretch) ?? [])) {
        const serving = withPrerequisites(
          needs,
          by.map(({ index }) => index),
          (index) => index < from,
        );
        const idle = plays.filter(({ index }) => !serving.includes(index));
        const idleHome = idle.filter(goesHome).length;
        accounts.push({ goal, weakness: weakness + idle.length - idleHome * 0.8 });
      }
    }
    return accounts;
  };
}
