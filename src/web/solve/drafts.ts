import * as v from "valibot";
import { PACK } from "../../cards/card.ts";
import { GAME_IDS, type GameId } from "../../games/position.ts";
import type { LocalValues } from "../storage/local.ts";
import { type Entry, emptyEntry } from "./entry.ts";

const PREFIX = "openhand:draft:solve:";
const LAST_GAME = `${PREFIX}game`;
const LAST_SOLVED = `${PREFIX}place`;

const EntryShape = v.object({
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

  lastGame(): GameId | undefined {
    return GAME_IDS.find((game) => game === this.local.read(LAST_GAME));
  }

  chooseGame(game: GameId): void {
    this.local.write(LAST_GAME, game);
  }

  read(game: GameId): Entry {
    const kept = v.safeParse(EntryShape, this.local.read(PREFIX + game));
    return kept.success ? { ...kept.output, game } : emptyEntry(game);
  }

  write(entry: Entry): void {
    this.local.write(PREFIX + entry.game, entry);
    this.chooseGame(entry.game);
  }

  /** The fragment of the address that was last reached from this board, if it was the last to be solved. */
  placeIn(game: GameId, board: string): string | undefined {
    const kept = this.local.read(LAST_SOLVED);
    const isThis = v.is(
      v.object({ game: v.literal(game), board: v.literal(board), fragment: v.string() }),
      kept,
    );
    return isThis ? kept.fragment : undefined;
  }

  keepPlace(game: GameId, board: string, fragment: string): void {
    this.local.write(LAST_SOLVED, { game, board, fragment });
  }
}
