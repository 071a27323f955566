import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { hidesCards, replay } from "../../games/referee.ts";
import type { Game } from "../../games/registry.ts";
import { type Limits, type Mistake, type Position, type Review, readRecord, review } from "../../index.ts";
import { commandOnDeal, examples, jsonOption, movesOption, nodesOption, timeoutOption } from "../options.ts";
import { parField } from "../result.ts";
import { readStart } from "../start.ts";
import { print, printJson, table } from "../terminal.ts";

interface Options extends Limits {
  readonly moves: string;
  readonly json?: boolean;
}

function headline(title: string, { verdict, par }: Review): string {
  if (par !== undefined) return `${title} is ${verdict}, with a par of ${par}.`;
  return verdict === "unknown" ? `${title} could not be decided in time.` : `${title} is ${verdict}.`;
}

function mistakeLines({ index, move, better, purpose, cost, why }: Mistake, before: Position): string[] {
  const harm = hidesCards(before)
    ? "was the turning point. The solver sees face-down cards, so it may not have been foreseeable"
    : "lost the game";
  return [
    "",
    `Move ${index} ${cost === undefined ? harm : `cost ${counted(cost, "card")}`}.`,
    ...table("llll", [
      ["", "Played", move, describeMove(before, move)],
      ["", "Better", better, `${describeMove(before, better)}, which ${purpose}`],
    ]),
    `  ${why.text}`,
  ];
}

/** "3-6, 9" for 3, 4, 5, 6 and 9. */
function spans(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const lasts = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return firsts
    .map((first, index) => (first === lasts[index] ? first : `${first}-${lasts[index]}`))
    .join(", ");
}

function conclusion({ verdict, par, mistakes, undecided }: Review): string[] {
  if (undecided.length > 0) {
    const which = `${undecided.length === 1 ? "move" : "moves"} ${spans(undecided)}`;
    return ["", `The solver could not judge ${which}. Try a larger --timeout or --nodes.`];
  }
  if (mistakes.length > 0 || verdict === "unknown") return [];
  const hopeless = verdict === "unwinnable" && par === undefined;
  return ["", hopeless ? "It could never be won, so no move is to blame." : "No mistakes."];
}

async function printReview(game: Game, deal: string, { moves, json, ...limits }: Options): Promise<void> {
  const record = readRecord(moves);
  const start = await readStart(game, deal);
  const found = review(start.position, record, limits);
  if (json) return printJson({ ...found, ...parField(game.id, found.par) });
  const positions = replay(start.position, record);
  const ending = found.score === 0 ? "wins" : `leaves ${counted(found.score, "card")}`;
  await print(
    `${headline(start.title, found)} This record of ${counted(record.length, "move")} ${ending}.`,
    ...found.mistakes.flatMap((mistake) => mistakeLines(mistake, positions[mistake.index - 1] as Position)),
    ...conclusion(found),
  );
}

export const reviewCommand = () =>
  commandOnDeal("review")
    .description("find the move that lost a game; in Golf, each move that cost cards")
    .addOption(movesOption())
    .addOption(timeoutOption())
    .addOption(nodesOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        'review golf 4 --moves "draw draw draw draw"',
        'review somerset 2 --moves "$(cat game.txt)" --json',
      ),
    )
    .action(printReview);
