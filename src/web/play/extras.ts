import "../styles/dialogs.css";
import "../styles/results.css";
import "../styles/review.css";
import { watchPlay } from "./watching.ts";

export { EndScreen } from "../panels/end-screen.tsx";
export { GameDialogs } from "../panels/game-dialogs.tsx";
export { ReviewScreen } from "../review/review-screen.tsx";
export { openReview, subjectOf } from "../review/subject.ts";
export { hint } from "./coaching.ts";
export { playSound } from "./sounds.ts";
export { par } from "./watching.ts";

watchPlay();
