import * as v from "valibot";
import { PACK } from "../../cards/card.ts";
import type { Variant } from "../../games/position.ts";
import { gameFor, VARIANTS } from "../../games/registry.ts";
import type { LocalValues } from "../storage/local.ts";
import { type Entry, emptyEntry, underRules } from "./entry.ts";

const PREFIX = "openhand:draft:solve:";
const LAST_GAME = `${PREFIX}game`;
const LAST_SOLVED = `${PREFIX}place`;

/** A game's variants share one draft, so that changing a rule keeps the cards. */
const keyOf = (game: Variant) => PREFIX + gameFor(game).id;

const EntryShape = v.object({
  game: v.picklist(VARIANTS),
  piles: v.record(
    v.string(),
    v.array(
      v.object({
        card: v.optional(v.picklist(PACK)),
        isDown: v.optional(v.boolean()),
        unread: v.optional(v.string()),
      }),
    ),
  ),
  redeals: v.picklist([0, 1, 2]),
});

/** What the Solve page keeps in this browser: a draft for each game, and the place reached in the last solution. */
export class Drafts {
  constructor(private readonly local: LocalValues) {}

  lastGame(): Variant | undefined {
    return VARIANTS.find((game) => game === this.local.read(LAST_GAME));
  }

  chooseGame(game: Variant): void {
    this.local.write(LAST_GAME, game);
  }

  read(game: Variant): Entry {
    const kept = v.safeParse(EntryShape, this.local.read(keyOf(game)));
    return kept.success ? underRules(kept.output, game) : emptyEntry(game);
  }

  write(entry: Entry): void {
    this.local.write(keyOf(entry.game), entry);
    this.chooseGame(entry.game);
  }

  /** The fragment of the address that was last reached from this board, if it was the last to be solved. */
  placeIn(game: Variant, board: string): string | undefined {
    const kept = this.local.read(LAST_SOLVED);
    const isThis = v.is(
      v.object({ game: v.literal(game), board: v.literal(board), fragment: v.string() }),
      kept,
    );
    return isThis ? kept.fragment : undefined;
  }

  keepPlace(game: Variant, board: string, fragment: string): void {
    this.local.write(LAST_SOLVED, { game, board, fragment });
  }
}
