import { GAMES } from "../../games/registry.ts";
import { GAME } from "../play/page.ts";
import { Dialog } from "./dialog.tsx";

function keysOfGame(): [keys: string[], does: string][] {
  const { family, piles, columns } = GAMES[GAME];
  const isHeap = columns.length > 10;
  const last = isHeap ? "0" : String(columns.length % 10);
  return [
    [["←", "→"], "Go from pile to pile"],
    [["↑", "↓"], family === "building" ? "Go up a run, or to the next row" : "Go to the next row"],
    [["Enter"], family === "run" ? "Play the card" : "Play, lift or put down the card"],
    [
      [`1–${last}`],
      isHeap
        ? "Choose a free card, counting from the left"
        : `Choose a column${last === "0" ? " (0 is ten)" : ""}`,
    ],
    ...(piles.includes("s") ? [[["Space", "D"], "Turn the stock"] satisfies [string[], string]] : []),
    [["Esc"], "Put the card down"],
    [["U", "Ctrl Z"], "Undo"],
    [["Y", "Ctrl Y"], "Redo"],
    [["H"], "Show a hint; again to play it"],
    [["N"], "New deal"],
    [["R"], "Read this pile to a screen reader"],
    [["T"], "Read the whole table"],
    [["?"], "This list"],
  ];
}

export function KeysDialog() {
  return (
    <Dialog title="Keys">
      <dl class="keys">
        {keysOfGame().map(([keys, does]) => (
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
