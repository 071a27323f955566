import { puzzlesUrl } from "../progress/addresses.ts";
import { describeWaiting } from "../progress/mistakes.ts";
import { useCoaching } from "../stage/game-page.ts";

/** Its room is kept while the game is looked through, so that the buttons do not move. */
export function WaitingMistakes() {
  const count = useCoaching().mistakes.waiting.value;
  return (
    <p class="aside waiting-mistakes">
      {count > 0 && <a href={puzzlesUrl({ mistakes: "" })}>{describeWaiting(count)}</a>}
    </p>
  );
}
