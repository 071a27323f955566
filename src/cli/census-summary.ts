import { counted } from "../cards/names.ts";
import { winnableShare } from "../coach/share.ts";
import type { Game } from "../games/registry.ts";
import type { Verdict } from "../index.ts";
import { figure, table } from "./terminal.ts";

const percent = (fraction: number, digits: number) => `${(fraction * 100).toFixed(digits)}%`;

/** The running totals of a census. Its size does not depend on how many deals it has seen. */
export class CensusSummary {
  private readonly game: Game;
  private readonly tally = { winnable: 0, unwinnable: 0, unknown: 0 };
  private lowest = Infinity;
  private highest = 0;

  constructor(game: Game) {
    this.game = game;
  }

  add(deal: number, verdict: Verdict): void {
    this.tally[verdict]++;
    this.lowest = Math.min(this.lowest, deal);
    this.highest = Math.max(this.highest, deal);
  }

  /** Records that a deal counted as undecided has been decided after all. */
  decide(verdict: Verdict): void {
    this.tally.unknown--;
    this.tally[verdict]++;
  }

  lines(): string[] {
    const { winnable, unwinnable, unknown } = this.tally;
    const deals = winnable + unwinnable + unknown;
    if (deals === 0) return [`${this.game.name}: no deals`];
    const counts = table("llr", [
      ["", "Winnable", figure(winnable)],
      ["", "Unwinnable", figure(unwinnable)],
      ["", "Undecided", figure(unknown)],
    ]);
    const heading = `${this.game.name}: ${counted(deals, "deal")}, from ${this.lowest} to ${this.highest}`;
    return [heading, ...counts, ...this.shareLines(deals)];
  }

  private shareLines(deals: number): string[] {
    const { unknown } = this.tally;
    const { share, low, high } = winnableShare(this.tally);
    // Enough places that a single lost deal never rounds away to 100%.
    const digits = Math.max(1, Math.ceil(Math.log10(deals)) - 2);
    const estimate = unknown === deals ? "not known" : percent(share, digits);
    const interval = `95% interval ${percent(low, digits)} to ${percent(high, digits)}`;
    if (unknown === 0) return [`Winnable share: ${estimate} (${interval})`];
    return [
      `Winnable share of those decided: ${estimate} (${interval})`,
      "The interval allows for the undecided deals to go either way.",
    ];
  }
}
