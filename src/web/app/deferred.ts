// All that the first move can do without: the coach, the review, the end screen and the dialogs.
import "../styles/coach.css";
import "../styles/dialogs.css";
import "../styles/results.css";
import "../styles/review.css";
import faceDownGolf from "../../../data/catalogue/golf-face-down.json" with { type: "json" };
import { Analyst } from "../game/analyst.ts";
import { Coach } from "../game/coach.ts";
import { MistakeFinder } from "../game/mistake-finder.ts";
import { findHole } from "../game/rounds.ts";
import { EndScreen } from "../play/end-screen.tsx";
import { GameDialogs } from "../play/game-dialogs.tsx";
import { ReviewScreen } from "../review/review-screen.tsx";
import { Solver } from "../solver/client.ts";
import { startWorker } from "../solver/start-worker.ts";
import type { GamePage } from "../stage/game-page.ts";
import { PracticeStore } from "../storage/practice.ts";
import { trimmings } from "../table/trimmings.tsx";
import { ReviewRouter, type ReviewRouterParts } from "./review-router.ts";
import { soundMoves } from "./sounds.ts";

/** Makes the rest of the page from the parts that the entry script has made. */
export function startDeferred(
  parts: ReviewRouterParts,
  { game, local, dealer }: Pick<GamePage, "game" | "local" | "dealer">,
) {
  if (game.hasPar) dealer.faceDownCatalogue = faceDownGolf;
  const newAnalyst = () => new Analyst(new Solver(startWorker, parts.clock), parts.settings);
  const analyst = newAnalyst();
  const practice = new PracticeStore(parts.store, local);
  const mistakes = new MistakeFinder({ ...parts, local, practice, game: game.id, analyst: newAnalyst() });
  const coach = new Coach({ ...parts, analyst });
  soundMoves(parts.session, parts.settings);
  return {
    analyst,
    coach,
    reviews: new ReviewRouter(parts),
    trimmings,
    mistakes,
    findHole,
    EndScreen,
    GameDialogs,
    ReviewScreen,
  };
}

export type Deferred = ReturnType<typeof startDeferred>;
