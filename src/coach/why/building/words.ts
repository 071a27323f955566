import { ACE, type Card, KING, rankOf, suitOf } from "../../../cards/card.ts";
import { aRank, SUIT_NAMES } from "../../../cards/names.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { type BuildingLoss, type Diagnosis, type Jammed, neediestOf } from "../facts.ts";
import { aCardLike, capital, cardsIn, kindOf, type Namer, the, unprovedClause } from "../phrases.ts";
import { waysLeft } from "./escape-words.ts";
import type { BuildingSpent, LockedOut, Need } from "./facts.ts";
import { needsSentence } from "./need-words.ts";
import { pinClause, pinOf } from "./pin-words.ts";
import { costlyClause } from "./room-words.ts";
import { spentSentence } from "./spent-words.ts";
import { stuckClause } from "./stuck-words.ts";
import { parkingClause } from "./way-round-words.ts";

const theKind: Namer = (card) => `the ${kindOf([card])}`;

function lockedOutClause({ card, isFrozen }: LockedOut): string {
  const suit = `${rankOf(card) === ACE ? "" : "more "}${SUIT_NAMES[suitOf(card)]}`;
  if (isFrozen)
    return `none of the cards that come up can be played, so the stock goes round unchanged and never shows ${the(card)}`;
  return `nothing that you can play brings ${the(card)} to the top of the waste, so no ${suit} can go home`;
}

/** That nothing wins is the solver's verdict. */
function jamClause({ left, isCramped, parking }: Jammed, name: Namer, spent?: BuildingSpent): string {
  if (parking) return `${parkingClause(parking)}, and you run out of room to dig`;
  if (isCramped && (spent?.kind === "space" || spent?.kind === "cell"))
    return `you are a ${spent.kind === "cell" ? "cell" : "column"} short, and however you go on, you run out of room to dig`;
  return spent?.wait
    ? `${waysLeft(spent.wait, name)}, and whichever you try, the game jams`
    : unprovedClause(left);
}

function lossClause(loss: BuildingLoss, spent?: BuildingSpent, name: Namer = the): string {
  if (loss.kind === "stuck") return stuckClause(loss, name, spent);
  if (loss.kind === "costly") return costlyClause(loss, name, spent);
  if (loss.kind === "locked-out") return lockedOutClause(loss);
  if (loss.kind === "unproved") return jamClause(loss, name, spent);
  const cause = loss.under && spent?.wait ? `${pinClause(spent.wait, name)}, so ` : "";
  const never = `${cause}${the(loss.card)} can never go home`;
  if (rankOf(loss.card) === KING) return never;
  return `${never}, nor any higher ${SUIT_NAMES[suitOf(loss.card)].slice(0, -1)}`;
}

/** A way round, or the card that pins another, takes the second sentence before these do. */
function needsToTell(loss: BuildingLoss, spent: BuildingSpent): readonly Need[] | undefined {
  return loss.kind === "stuck" && !loss.wayRound && !loss.detour && !pinOf(spent)
    ? loss.bridge?.needs
    : undefined;
}

/** What a text leaves unsaid, to keep its cards few. */
interface Omissions {
  /** Which card the stuck one would have moved to. */
  readonly parent?: boolean;
  readonly snag?: boolean;
  readonly wayRound?: boolean;
  /** The card played, which the player knows. */
  readonly played?: boolean;
  /** The suits of the cards under the stuck one, or of all that only the first sentence names. */
  readonly beneath?: boolean;
  readonly steps?: boolean;
  /** The card that is buried, if it is enough that no column can be emptied. */
  readonly buried?: boolean;
}

const BARE = { parent: true, played: true, snag: true };
const OMISSIONS: readonly Omissions[] = [
  {},
  { played: true },
  { parent: true },
  { parent: true, played: true },
  { parent: true, snag: true },
  { parent: true, snag: true, buried: true },
  BARE,
  { ...BARE, beneath: true },
  { ...BARE, wayRound: true },
  { ...BARE, wayRound: true, beneath: true },
  { ...BARE, wayRound: true, beneath: true, steps: true },
];

function pared(loss: BuildingLoss, omit: Omissions): BuildingLoss {
  if (loss.kind === "unproved" && omit.wayRound) return { ...loss, parking: undefined };
  if (loss.kind !== "stuck") return loss;
  return {
    ...loss,
    buried: omit.buried && loss.noSpace ? undefined : loss.buried,
    snag: omit.snag ? undefined : loss.snag,
    isPlayedUnnamed: omit.played && omit.snag,
    wayRound: omit.wayRound ? undefined : loss.wayRound,
    detour: omit.wayRound ? undefined : loss.detour,
    parking: omit.wayRound ? undefined : loss.parking,
  };
}

/** Ways to tell a diagnosis, each naming fewer cards than the one before. */
export function buildingTexts(
  { rules }: BuildingGame,
  { spent, loss, isUnseen }: Diagnosis<BuildingSpent, BuildingLoss, unknown>,
): string[] {
  if (!spent) return [`${capital(lossClause(loss))}.`];
  const isCircular = spent.kind === "stock-order" && spent.link?.card === spent.card;
  const link =
    isCircular || (loss.kind === "homeless" && !loss.isAtChainEnd && !loss.under) ? undefined : spent.link;
  // Where colour decides nothing, "a red Jack" would misstate the rule.
  const hint: Namer = rules.buildsOn === "opposite-colour" ? aCardLike : (card) => aRank(rankOf(card));
  return OMISSIONS.map((omit) => {
    const told = pared(loss, omit);
    const stuck = told.kind === "stuck" ? told : undefined;
    const [needs, beneath] = [needsToTell(told, spent), omit.beneath ? theKind : the];
    const outcome =
      stuck && needs ? needsSentence(stuck, needs, beneath) : `Now ${lossClause(told, spent, beneath)}.`;
    const named = cardsIn(outcome);
    const name: Namer = (card) => (omit.steps && !named.includes(card) ? hint(card) : the(card));
    const played =
      omit.played && !named.includes(spent.card as Card) ? undefined : spent.card && name(spent.card);
    const telling = {
      stuck,
      needs,
      needy: neediestOf(told),
      homeward: told.kind === "homeless" && told.isAtChainEnd ? told.card : undefined,
      lockedOut: told.kind === "locked-out" ? told.card : undefined,
      link,
      isUnseen,
      name,
      hint,
      played,
      namesParent: !omit.parent,
      isBrief: omit.snag,
    };
    return `${spentSentence(spent, telling)} ${outcome}`;
  });
}
