// All that the first move can do without: the coach, the review, the end screen and the dialogs.

import { withOptions } from "../../games/choosing.ts";
import type { Variant } from "../../games/position.ts";
import { showRulesInGuide } from "../play/guide-rules.ts";
import { PointGauges } from "../play/point-gauges.tsx";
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
  { game, local, dealer, dialogs }: Pick<GamePage, "game" | "local" | "dealer" | "dialogs">,
) {
  if (game.hasPar) dealer.faceDownCatalogue = faceDownGolf;
  const newAnalyst = () => new Analyst(new Solver(startWorker, parts.clock), parts.settings);
  const analyst = newAnalyst();
  const practice = new PracticeStore(parts.store, local);
  const mistakes = new MistakeFinder({ ...parts, local, practice, game: game.id, analyst: newAnalyst() });
  const coach = new Coach({ ...parts, analyst });
  // With a worker of its own, which starts only if it is asked, so that a deal waits behind no other search.
  const dealing = new Solver(startWorker, parts.clock);
  soundMoves(parts.session, parts.settings);
  showRulesInGuide(parts.session, dialogs);
  return {
    analyst,
    coach,
    reviews: new ReviewRouter(parts),
    trimmings,
    mistakes,
    PointGauges,
    findHole,
    withOptions,
    findWinnable: (variant: Variant, from: number) => dealing.findWinnable(variant, from),
    EndScreen,
    GameDialogs,
    ReviewScreen,
  };
}

export type Deferred = ReturnType<typeof startDeferred>;
