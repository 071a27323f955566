import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Replayed } from "../../attempt/replayed.ts";
import type { Game } from "../../games/registry.ts";
import type { Analyst } from "../game/analyst.ts";
import type { Coach } from "../game/coach.ts";
import type { Dealer } from "../game/dealer.ts";
import type { Lobby } from "../game/lobby.ts";
import type { MistakeFinder } from "../game/mistake-finder.ts";
import type { Session } from "../game/session.ts";
import type { Opening, Subject } from "../game/subject.ts";
import type { AttemptStore } from "../storage/attempts.ts";
import type { Kit } from "../table/kits/kit.ts";
import type { Trimmings } from "../table/trimmings.tsx";
import { type Page, usePage } from "../widgets/page.ts";

export interface ReviewNavigation {
  open(replayed: Replayed, opening?: Opening): void;
  /** Keeps the address in step with the review. */
  showInAddress(subject: Subject): void;
  /** The parts of the review that are open, the topmost last. The browser's Back leaves one. */
  readonly openParts: ReadonlySignal<readonly string[]>;
  enterPart(name: string): void;
  leavePart(name: string): void;
  close(): void;
}

/** What is fetched after the first move can be played. */
export interface Coaching {
  readonly coach: Coach;
  readonly analyst: Analyst;
  readonly reviews: ReviewNavigation;
  readonly trimmings: Trimmings;
  readonly mistakes: MistakeFinder;
  readonly PointGauges: FunctionComponent<{ replayed: Replayed }>;
}

/** Any page with a table. On one with no coach, the screen judges the moves itself. */
export interface TablePage extends Page {
  kitFor(game: Game): Kit;
  readonly coaching: ReadonlySignal<Partial<Pick<Coaching, "coach" | "trimmings">> | undefined>;
}

/** What the entry script of a game's page makes for its screens. */
export interface GamePage extends TablePage {
  /** The standard game. The deal on the table may have house rules. */
  readonly game: Game;
  readonly store: AttemptStore;
  readonly session: Session;
  readonly dealer: Dealer;
  readonly lobby: Lobby;
  readonly isLessonOffered: ReadonlySignal<boolean>;
  readonly coaching: ReadonlySignal<Coaching | undefined>;
  /** Runs a request of the player's once the coach is there and is watching the table. */
  withCoaching(use: (coaching: Coaching) => void): void;
}

export const useGamePage = () => usePage() as GamePage;

/** For screens that are fetched together with the coach. */
export const useCoaching = () => useGamePage().coaching.value as Coaching;
