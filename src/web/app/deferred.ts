// All that the first move can do without: the coach, the review, the end screen and the dialogs.
import "../styles/coach.css";
import "../styles/dialogs.css";
import "../styles/results.css";
import "../styles/review.css";

export { Analyst } from "../game/analyst.ts";
export { Coach } from "../game/coach.ts";
export { findHole } from "../game/rounds.ts";
export { subjectAt, subjectInPlay, writeSubject } from "../game/subject.ts";
export { EndScreen } from "../play/end-screen.tsx";
export { GameDialogs } from "../play/game-dialogs.tsx";
export { ReviewScreen } from "../review/review-screen.tsx";
export { Solver } from "../solver/client.ts";
export { startWorker } from "../solver/start-worker.ts";
export { trimmings } from "../table/trimmings.tsx";
export { soundMoves } from "./sounds.ts";
