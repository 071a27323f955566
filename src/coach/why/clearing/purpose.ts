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
import type { ClearingSpent, Merit, Thread } from "./facts.ts";
import { digsAfter } from "./pairing-leads.ts";
import { isTwinChoice, playsOf } from "./plays.ts";

/** The cards that the best line goes on to clear from under some others, in its order. */
function dugOutBy(game: ClearingGame, { from, best }: Misstep, taken: readonly Card[]): Card[] {
  const isUnder = (card: Card) => coversOf(game, from, card).some((cover) => taken.includes(cover));
  return best
    .flatMap(({ move }) => cardsMoved(move))
    .filter((card) => !taken.includes(card) && isUnder(card));
}

/** What the run that a thread is about gets from the better move. */
function threadMerit({ when, run, opens, played }: Thread): Merit | undefined {
  if (when === "later") return played && { kind: "links", card: played, run };
  return opens && { kind: opens.covers > 0 ? "approaches" : "uncovers", card: opens.card, run: opens.run };
}

function runMerits(game: ClearingGame, mistake: Misstep, thread?: Thread): (Merit | undefined)[] {
  const { from } = mistake;
  const [card] = cardsMoved(mistake.better);
  const [played, plays] = [cardOf(mistake), playsOf(mistake.best)];
  const run = card && plays.get(card)?.run;
  const later = played && !run?.includes(played) && plays.get(played)?.run;
  const told = thread && threadMerit(thread);
  const merit = told ?? (later ? { kind: "leaves", card: played, run: later } : undefined);
  if (!card || !run) return [merit];
  const chances = cardsInPlay(game, from, hostRanks(game, rankOf(card))).length;
  const isScarce = chances <= tableauOfRank(from, rankOf(card)).length && !isTwinChoice(mistake);
  if (isScarce && (thread?.goal ?? card) === card) return [{ kind: "last-chance", card, chances }, merit];
  if (run.length > 2) return [{ kind: "starts", run }, merit];
  return [told ? undefined : { kind: "takes", card }, merit];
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
  const dig = (told?.kind === "turn" && told.dig) || digsAfter(best, taken)[0];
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
