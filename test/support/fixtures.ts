import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

function table(name) {
  const lines = readFileSync(fixturePath(`reference/${name}.csv`), "utf8")
    .trim()
    .split(/\r?\n/);
  const [columns, ...rows] = lines.map((line) => line.split(","));
  return { columns, rows };
}

/** Results worked out without Openhand's code: `{ deal, verdict }`, and `par` in standard Golf. */
export function reference(game) {
  const { columns, rows } = table(game.includes(":") ? `variants/${game.replace(":", ".")}` : game);
  return rows.map(([deal, result]) =>
    columns.includes("par")
      ? { deal: Number(deal), par: Number(result), verdict: result === "0" ? "winnable" : "unwinnable" }
      : { deal: Number(deal), verdict: result },
  );
}

/** A winning record for every game id, for Spider with each number of suits, and for Somerset 495, which needs a take-back. */
export const WINS = [...table("wins").rows, ...table("variants/spider-wins").rows].map(
  ([game, deal, moves]) => ({
    game: game.replace(":suits=1", ""),
    deal: Number(deal),
    moves: moves.split(" "),
  }),
);

export const winOf = (game) => WINS.find((win) => win.game === game);

/** An attempt as format version 1 stored it. */
export function record(id, game, start, log, extra = {}) {
  return { version: 1, id, game, start, origin: { kind: "link" }, createdAt: 1, seenAt: 1, log, ...extra };
}

/** Written by a released format. Never edit these: every later release must open them whole. */
export const storedFixture = (name) => JSON.parse(readFileSync(fixturePath(`stored/${name}.json`), "utf8"));

/** After these moves of Klondike 30, 3C-t7 loses and 3S-t7 wins, though nothing in view tells them apart. */
export const KLONDIKE_30 = readFileSync(fixturePath("reference/klondike-30.txt"), "utf8").trim().split(" ");

/** Klondike with one, two and three passes, drawing one and drawing three. */
export const LIMITED_KLONDIKES = ["klondike", "klondike-3"].flatMap((id) =>
  [1, 2, 3].map((passes) => `${id}:passes=${passes}`),
);
