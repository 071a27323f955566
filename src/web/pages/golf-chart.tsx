/** @jsxImportSource preact */
import { Histogram } from "../widgets/histogram.tsx";
import { type Figures, percent } from "./figures.ts";

const PLAYERS = [
  ["leftmost", "Always the leftmost column"],
  ["deepest", "Always the deepest column"],
  ["perfect", "Perfect play"],
] as const;

export function GolfChart({ deals, players }: Figures["golf"]) {
  const bins = Math.max(...PLAYERS.map(([player]) => players[player].histogram.length));
  return (
    <>
      <p>
        Planning pays. These are the cards left on deals 1 to {deals.toLocaleString("en")} by three ways of
        playing.
      </p>
      <div class="histograms">
        {PLAYERS.map(([player, name]) => {
          const { histogram, mean, median, cleared } = players[player];
          const remark = `Mean ${mean.toFixed(1)}, median ${median}; clears ${percent(cleared / deals)}`;
          return <Histogram key={player} title={name} remark={remark} counts={histogram} bins={bins} />;
        })}
      </div>
    </>
  );
}
