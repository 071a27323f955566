import { type Card, rankOf } from "../../../cards/card.ts";
import { cardOf } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import {
  type ClearingGame,
  cardsInPlay,
  cardsMoved,
  coversOf,
  hostRanks,
  partnerIn,
  tableauOf,
  tableauOfRank,
} from "../layout.ts";
import type { ClearingSpent, Merit, Run, Thread } from "./facts.ts";
import { digAfter } from "./pairing-leads.ts";
import { isTwinChoice, runsOf } from "./thread.ts";

/** More runs than this, or more cards in them, are too many to follow. */
const MOST_RUNS = 2;
const MOST_IN_RUNS = 14;

/** The cards that the best line goes on to clear from under some others, in its order. */
function dugOutBy(game: ClearingGame, { from, best }: Misstep, taken: readonly Card[]): Card[] {
  const isUnder = (card: Card) => coversOf(game, from, card).some((cover) => taken.includes(cover));
  return best
    .flatMap(({ move }) => cardsMoved(move))
    .filter((card) => !taken.includes(card) && isUnder(card));
}

/** The later runs that take any of some cards. All but the last end at such a card, and that one is whole, as the text counts it. */
function runsTaking({ better, best }: Misstep, cards: readonly Card[]): Run[] {
  const isTaken = (card: Card) => cards.includes(card);
  return runsOf(best)
    .slice(better === "draw" ? 0 : 1)
    .filter((run) => run.some(isTaken))
    .map(([turned, ...played], index, { length }) => [
      turned,
      ...(index === length - 1 ? played : played.slice(0, played.findLastIndex(isTaken) + 1)),
    ]);
}

/** The later run that takes a card, saved or uncovered, and those that lead on from it to the goal of a thread. */
function follow(
  game: ClearingGame,
  mistake: Misstep,
  kind: "links" | "uncovers" | "approaches",
  card: Card,
  thread?: Thread,
): Merit | undefined {
  const { goal = card, via = goal, opens } = thread ?? {};
  const above = (each: Card) => coversOf(game, mistake.from, each);
  const down = (top: Card, bottom: Card) => [
    ...above(bottom).filter((each) => above(each).includes(top)),
    bottom,
  ];
  const all = runsTaking(mistake, [card, ...down(card, opens?.card ?? via), via, ...down(via, goal)]);
  const runs = all.length > MOST_RUNS || all.flat().length > MOST_IN_RUNS ? all.slice(0, 1) : all;
  const clears = goal !== card && runs.flat().includes(goal) ? goal : undefined;
  return runs[0]?.includes(card) ? { kind, card, runs, clears } : undefined;
}

/** What the better move's own run opens up: the way to the card of a thread, or else the first that is used. */
function opening(game: ClearingGame, mistake: Misstep, run: Run, thread?: Thread): Merit | undefined {
  const above = (card: Card) => coversOf(game, mistake.from, card);
  const aim = thread?.opens?.card;
  const card = dugOutBy(game, mistake, run).find((each) => !aim || each === aim || above(aim).includes(each));
  if (!card) return undefined;
  const isFreed = above(card).every((cover) => run.includes(cover));
  if (thread?.when === "later") return { kind: isFreed ? "frees" : "digs", card };
  return follow(game, mistake, isFreed ? "uncovers" : "approaches", card, aim && thread);
}

/** The half of the contrast that the thread follows is told in full, and the other in brief. */
function runMerits(game: ClearingGame, mistake: Misstep, thread?: Thread): (Merit | undefined)[] {
  const { from } = mistake;
  const [played, [card]] = [cardOf(mistake), cardsMoved(mistake.better)];
  const saving =
    played && (!card || thread?.when === "later")
      ? follow(game, mistake, "links", played, thread)
      : undefined;
  const [run] = runsOf(mistake.best);
  if (!card || !run) return [saving];
  const chances = cardsInPlay(game, from, hostRanks(game, rankOf(card))).length;
  const ofRank = tableauOfRank(from, rankOf(card));
  if (!thread && chances <= ofRank.length && !isTwinChoice(mistake))
    return [{ kind: "last-chance", card, chances }];
  const start: Merit | undefined = run.length > 2 ? { kind: "starts", run } : undefined;
  const opened = start && thread && !thread.opens ? undefined : opening(game, mistake, run, thread);
  return [start ?? (opened || saving ? undefined : { kind: "takes", card }), opened, saving];
}

/** The pair that the text is about comes first, and the better move's digging is told only if it leads the same way. */
function pairingMerits(game: ClearingGame, mistake: Misstep, told?: ClearingSpent): (Merit | undefined)[] {
  const { from, move, better, best } = mistake;
  const first = told?.kind === "partner" ? told.partner : undefined;
  const over = told && "over" in told ? told.over : undefined;
  const spent = cardsMoved(move).toSorted((a, b) => Number(b === first) - Number(a === first));
  const taken = cardsMoved(better);
  const pairs = spent.flatMap((card) => {
    const partner = partnerIn(best, card);
    return partner && !spent.includes(partner) && !taken.includes(card) ? [[card, partner] as const] : [];
  });
  const saving: Merit | undefined = pairs.length > 0 ? { kind: "saves", pairs } : undefined;
  if (taken.length === 0 || (saving && first && !taken.includes(first))) return [saving];
  const dig = digAfter(best, taken);
  const card = taken.find((each) => each !== first && tableauOf(from).includes(each));
  if (!card) return [dig && { kind: "opens-waste", dig }, saving];
  const dugOut = dugOutBy(game, mistake, taken);
  if (over && dugOut.includes(over)) return [{ kind: "digs", card: over }, saving];
  return [saving || !dugOut[0] ? { kind: "takes", card } : { kind: "digs", card: dugOut[0] }, saving];
}

export function clearingPurpose(game: ClearingGame, mistake: Misstep, spent?: ClearingSpent): Merit[] {
  const merits =
    game.family === "run"
      ? runMerits(game, mistake, spent?.kind === "run" ? spent.thread : undefined)
      : pairingMerits(game, mistake, spent);
  return merits.filter((merit) => merit !== undefined);
}
