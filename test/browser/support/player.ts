import { expect } from "@playwright/test";
import { finishingMoves } from "../../../src/attempt/autoplay.ts";
import { dealPosition, replay } from "../../../src/games/referee.ts";
import { writeBoard } from "../../../src/notation/write-board.ts";

const slotOf = (card, target) =>
  target === "f" ? `[data-slot=f${card[1]}], [data-slot=f]` : `[data-slot=${target}]`;
const isCard = (text) => /^[A2-9TJQK][CDHS]$/.test(text);

/** Plays through the page's public hooks alone, with real input events. */
export class Player {
  constructor(page) {
    this.page = page;
    this.table = page.locator("[data-status]");
    this.note = page.locator(".note");
    this.dialog = page.getByRole("dialog");
  }

  async open(path) {
    await this.page.goto(path);
    await this.table.waitFor();
  }

  /** Opens a known win so many moves before it ends or finishes itself, and gives the moves that are left. */
  async openNearEnd({ game, deal, moves }, count = 6) {
    const positions = replay(dealPosition(game, deal), moves);
    const end = positions.findIndex((position) => finishingMoves(position));
    const from = (end < 0 ? moves.length : end) - count;
    await this.openBoard(positions[from]);
    return moves.slice(from);
  }

  openBoard(position) {
    const options = position.variant?.split(":")[1].replaceAll(",", "&") ?? "";
    return this.open(
      `${position.game}/${options && `?${options}`}#board=${encodeURIComponent(writeBoard(position))}`,
    );
  }

  async showHint() {
    await this.button("Hint").click();
    const lit = this.page.locator(".tool[data-lit=true]");
    await lit.waitFor();
    // A hint with no goal to name first shows its move at once, and another press would play it.
    if ((await this.page.locator(".arrows .advice").count()) === 0) await lit.click();
    await this.page.locator(".arrows .advice").waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  card(card) {
    return this.page.locator(`[data-card="${card}"]`);
  }

  async menu(item) {
    await this.button("More").click();
    await this.dialog.getByText(item, { exact: true }).click();
  }

  gauge(label) {
    return this.page.locator(".scoreboard .gauge", { hasText: label }).locator("dd");
  }

  expectIn(card, pile) {
    return expect(this.card(card)).toHaveAttribute("data-pile", pile);
  }

  /** Every face-up card with its pile, to compare one table with another. */
  layout() {
    return this.page.$$eval("[data-card]", (cards) =>
      cards.map(({ dataset }) => `${dataset.card}@${dataset.pile}`),
    );
  }

  /** A point in the strip at the top of an element, which no other card covers. */
  pointOn(selector) {
    return this.page.evaluate((query) => {
      // Playwright scrolls Firefox to centre whatever it clicks.
      scrollTo(0, 0);
      for (const animation of document.getAnimations()) animation.finish();
      const found = [...document.querySelectorAll(query)].at(-1);
      const { x, y, width } = (found.querySelector(".card:last-of-type") ?? found).getBoundingClientRect();
      return { x: x + width / 2, y: y + 7 };
    }, selector);
  }

  sourceOf(move) {
    if (move === "draw") return this.pointOn("[data-slot=s]");
    const [card, pile] = move.split("-")[0].split("@");
    return this.pointOn(`[data-card="${card}"]${pile ? `[data-pile=${pile}]` : ""}`);
  }

  targetOf(move) {
    const [card, target] = move.split("-");
    return this.pointOn(isCard(target) ? `[data-card="${target}"]` : slotOf(card, target));
  }

  async draw(press) {
    const hasButton = (await this.button("Draw").count()) > 0;
    await press(hasButton ? await this.pointOn(".draw") : await this.sourceOf("draw"));
  }

  async click(card) {
    const { x, y } = await this.sourceOf(card);
    await this.page.mouse.click(x, y);
  }

  /** Picks a card up and holds it at a point. */
  async hold(from, to) {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
  }

  drag = async (move) => {
    if (move === "draw") return this.draw(({ x, y }) => this.page.mouse.click(x, y));
    await this.hold(await this.sourceOf(move), await this.targetOf(move));
    await this.page.mouse.up();
  };

  /** A tap plays a card or lifts it. Played onto one of twin parents, it takes another tap to reach the other. */
  tap = async (move) => {
    const touch = ({ x, y }) => this.page.touchscreen.tap(x, y);
    if (move === "draw") return this.draw(touch);
    const [card, target] = move.split("-");
    const hasArrived = async () =>
      (await this.card(card).getAttribute("data-pile")) === (isCard(target) ? "f" : target);
    for (let tries = 0; tries < 2 && !(await hasArrived()); tries++) {
      await touch(await this.sourceOf(move));
      if ((await this.status()) === "won") return;
      if ((await this.card(card).getAttribute("data-mark")) === "lifted")
        await touch(await this.targetOf(move));
    }
    expect(await hasArrived(), move).toBe(true);
  };

  /** Golf: the number of the card's column, or Space. */
  key = async (move) => {
    const pile = move !== "draw" && (await this.card(move.slice(0, 2)).getAttribute("data-pile"));
    await this.page.keyboard.press(pile ? pile.slice(1) : "Space");
  };

  status() {
    return this.page.evaluate(() => document.querySelector("[data-status]").dataset.status);
  }

  /** Stops early if the game finishes itself. */
  async play(moves, how = this.drag) {
    for (const move of moves) {
      if ((await this.status()) === "won") return;
      await how(move);
    }
  }

  /** Presses Hint until the game is over, from within the page for speed. */
  async winByHints() {
    await this.button("Hint").evaluate(async (hint) => {
      while (document.querySelector("[data-status=playing]")) {
        if (!document.querySelector(".note[data-busy]")) hint.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await this.expectWon();
  }

  async expectWon() {
    await expect(this.table).toHaveAttribute("data-status", "won");
    await expect(this.table).toHaveAttribute("data-score", "0");
  }
}
