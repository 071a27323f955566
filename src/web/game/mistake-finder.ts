import { computed, signal } from "@preact/signals";
import { FORMAT_VERSION } from "../../attempt/attempt.ts";
import { hasEnded, isBegun } from "../../attempt/history.ts";
import { type Line, positionAt, truncate } from "../../attempt/line.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import type { Mistake } from "../../coach/review.ts";
import type { GameId } from "../../games/position.ts";
import { positionKey } from "../../games/referee.ts";
import { Unreachable } from "../base/fetching.ts";
import { waitingMistakes } from "../progress/mistakes.ts";
import type { LocalValues } from "../storage/local.ts";
import type { PracticeStore } from "../storage/practice.ts";
import { practiceId } from "../storage/practice-record.ts";
import type { Analyst } from "./analyst.ts";
import { writeLine } from "./line-draft.ts";
import type { Session, SessionParts } from "./session.ts";

interface FinderParts extends Pick<SessionParts, "store" | "clock"> {
  readonly game: GameId;
  readonly session: Session;
  readonly local: LocalValues;
  readonly practice: PracticeStore;
  /** With a worker of its own, so that no hint waits behind it. */
  readonly analyst: Analyst;
}

/** Reviews each game with nothing hidden once it has ended or been left, and keeps the player's mistakes as puzzles. */
export class MistakeFinder {
  /** How many mistakes are waiting, in any game. */
  readonly waiting = signal(0);
  /** Settles when the games that it knows of have been looked through. */
  work = Promise.resolve();
  /** The games still to look through are listed in storage, since the tab may close first. */
  private readonly prefix: string;
  private lastState: string | undefined;

  constructor(private readonly parts: FinderParts) {
    this.prefix = `openhand:unreviewed:${parts.game}/`;
    computed(() => parts.session.current).subscribe((current) => current && this.notice(current));
  }

  private notice({ attempt, history }: Replayed): void {
    const { local, analyst } = this.parts;
    if (isBegun(history) && !analyst.fair.seesMore(history.line.start))
      local.write(this.prefix + attempt.id, attempt.log.length);
    const state = `${attempt.id} ${hasEnded(history) && attempt.log.length}`;
    const lookThroughAll = () => this.lookThroughAll();
    if (state !== this.lastState) this.work = this.work.then(lookThroughAll, lookThroughAll);
    this.lastState = state;
  }

  private async lookThroughAll(): Promise<void> {
    const { local, practice, session, clock } = this.parts;
    for (const key of local.keys(this.prefix)) {
      try {
        await this.lookThrough(key);
      } catch (error) {
        // They stay listed for the next time, and the coach has said already that it is out of reach.
        if (error instanceof Unreachable) break;
        // Any other fault would come back at every visit.
        local.remove(key);
        throw error;
      }
    }
    if (session.current && hasEnded(session.current.history))
      this.waiting.value = waitingMistakes(await practice.load("mistake"), clock.now()).length;
  }

  private async lookThrough(key: string): Promise<void> {
    const { local, store, session, analyst } = this.parts;
    const id = key.slice(this.prefix.length);
    const { current } = session;
    const isOnTable = current?.attempt.id === id;
    if (isOnTable && !hasEnded(current.history)) return;
    const listedAs = local.read(key);
    const replayed = isOnTable ? current : await store.load(id);
    if (replayed) {
      const { line, abandoned } = replayed.history;
      const { signal } = new AbortController();
      const { mistakes, undone } = await analyst.review(line, abandoned, () => {}, signal);
      for (const mistake of mistakes) await this.keep(replayed, line, mistake, signal);
      for (const mistake of undone) await this.keep(replayed, mistake.line, mistake, signal);
    } else if (store.database.trouble.peek()) return;
    if (local.read(key) === listedAs) local.remove(key);
  }

  private async keep(
    { attempt }: Replayed,
    line: Line,
    { index, move, better }: Mistake,
    signal: AbortSignal,
  ) {
    const { analyst, practice } = this.parts;
    if (line.steps[index - 1]?.by !== "player") return;
    const { theme } = await analyst.explainStep(line, index, better, signal);
    await practice.add({
      version: FORMAT_VERSION,
      // One for each position, however many games and moves went wrong there.
      id: practiceId("mistake", `${attempt.game}/${positionKey(positionAt(line, index - 1))}`),
      kind: "mistake",
      game: attempt.game,
      theme,
      start: attempt.start,
      after: writeLine(truncate(line, index - 1)),
      move,
      madeAt: attempt.seenAt,
      marks: [],
    });
  }
}
