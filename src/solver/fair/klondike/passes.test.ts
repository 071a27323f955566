import { expect, test } from "vitest";
import { LIMITED_KLONDIKES } from "../../../../test/support/fixtures.ts";
import { pile, topCard } from "../../../games/position.ts";
import { dealPosition, legalMoves, play } from "../../../games/referee.ts";
import { shownBetween, unseenAtStart, viewOf } from "../../../games/view.ts";
import { FairPlayer } from "../player.ts";

/** Each position of a quickly played game, with the move made in it. */
function* gameFrom(start) {
  const player = new FairPlayer();
  for (let position = start, unseen = unseenAtStart(start); ; ) {
    const move = player.think(viewOf(position, unseen), { trials: 1 }).move();
    if (!move) return;
    yield { position, move };
    const next = play(position, move);
    const shown = shownBetween(position, next, unseen);
    [position, unseen] = [next, unseen.filter((card) => !shown.includes(card))];
  }
}

test.each(LIMITED_KLONDIKES)(
  "in %s the fair player's game ends, and every redeal brings it a play",
  (variant) => {
    const playsFromWaste = (position) =>
      legalMoves(position).some((move) => move.startsWith(topCard(position, "w")));
    let count = 0;
    for (const { position, move } of gameFrom(dealPosition(variant, 3))) {
      expect(++count).toBeLessThan(300);
      if (move !== "draw" || pile(position, "s").length > 0) continue;
      let ahead = play(position, move);
      while (pile(ahead, "s").length > 0 && !playsFromWaste(ahead)) ahead = play(ahead, "draw");
      expect(playsFromWaste(ahead)).toBe(true);
    }
    expect(count).toBeGreaterThan(8);
  },
);
