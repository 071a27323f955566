import type { Game } from "../../games/registry.ts";
import { Dialog } from "../widgets/dialog.tsx";

type Binding = [keys: string[], does: string];

interface KeysProps {
  readonly game: Game;
  /** What these commands do on this screen. One that it lacks is left out. */
  readonly redo?: string;
  readonly hint: string;
  readonly newDeal: string;
}

function keysOf({ game: { family, piles, columns }, redo, hint, newDeal }: KeysProps): Binding[] {
  const isHeap = columns.length > 10;
  const hasRuns = family === "building" || family === "spider";
  const last = isHeap ? "0" : String(columns.length % 10);
  return [
    [["←", "→"], "Go from pile to pile"],
    [["↑", "↓"], hasRuns ? "Go up a run, or to the next row" : "Go to the next row"],
    [["Enter"], family === "run" ? "Play the card" : "Play, lift or put down the card"],
    ...(hasRuns ? [[["Shift Enter"], "Lift the card, to choose its place"] satisfies Binding] : []),
    [
      [`1–${last}`],
      isHeap
        ? "Choose a free card, counting from the left"
        : `Choose a column${last === "0" ? " (0 is ten)" : ""}`,
    ],
    ...(piles.includes("s")
      ? [[["Space", "D"], family === "spider" ? "Draw" : "Turn the stock"] satisfies Binding]
      : []),
    [["Esc"], "Put the card down"],
    [["U", "Ctrl Z"], "Undo"],
    ...(redo ? [[["Y", "Ctrl Y"], redo] satisfies Binding] : []),
    [["H"], hint],
    [["N"], newDeal],
    [["R"], "Read this pile to a screen reader"],
    [["T"], "Read the whole table"],
    [["?"], "This list"],
  ];
}

export function KeysDialog(props: KeysProps) {
  return (
    <Dialog title="Keys">
      <dl class="keys">
        {keysOf(props).map(([keys, does]) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">Letters, numbers and Space can be turned off in Settings.</p>
    </Dialog>
  );
}
