import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { describeFall } from "../../coach/fair/chance-words.ts";
import { replay } from "../../games/referee.ts";
import { type Game, gameOf } from "../../games/registry.ts";
import {
  type Misjudged,
  type Mistake,
  type Move,
  type Odds,
  type Position,
  type Review,
  type ReviewOptions,
  review,
} from "../../index.ts";
import { parseRecord } from "../../notation/record.ts";
import { commandOnDeal, examples, jsonOption, movesOption, nodesOption, timeoutOption } from "../options.ts";
import { parField } from "../result.ts";
import { readStart } from "../start.ts";
import { print, printJson, table } from "../terminal.ts";

interface Options extends ReviewOptions {
  readonly moves: string;
  readonly json?: boolean;
}

function headline(title: string, { verdict, par }: Review): string {
  if (par !== undefined) return `${title} is ${verdict}, with a par of ${par}.`;
  return verdict === "unknown" ? `${title} could not be decided in time.` : `${title} is ${verdict}.`;
}

type Advised = Pick<Mistake, "better" | "purpose">;

function moveLines(before: Position, move: Move, advised?: Advised): string[] {
  const better = advised && [
    "",
    "Better",
    advised.better,
    `${describeMove(before, advised.better)}, which ${advised.purpose}`,
  ];
  return table("llll", [["", "Played", move, describeMove(before, move)], ...(better ? [better] : [])]);
}

function fallIn(
  { chanceBefore, chanceAfter, leftBefore = 0, leftAfter = 0 }: Odds,
  position: Position,
): string {
  const [before, after] = [
    { chance: chanceBefore, left: leftBefore },
    { chance: chanceAfter, left: leftAfter },
  ];
  return describeFall(before, after, gameOf(position).hasPar);
}

function misjudgedLines(misjudged: Misjudged, before: Position, harm: string): string[] {
  return [
    `Move ${misjudged.index} was a mistake, ${harm}. ${fallIn(misjudged, before)}`,
    ...moveLines(before, misjudged.move, misjudged),
    `  ${misjudged.reason}`,
  ];
}

function mistakeLines(mistake: Mistake, before: Position): string[] {
  const { index, move, cost, why, fair } = mistake;
  const harm = cost === undefined ? "lost the game" : `cost ${counted(cost, "card")}`;
  if (!fair) return [`Move ${index} ${harm}.`, ...moveLines(before, move, mistake), `  ${why.text}`];
  if ("better" in fair) return misjudgedLines({ index, move, ...fair }, before, `and ${harm}`);
  return [
    `Move ${index} ${harm}, but that was bad luck: no move looked clearly better.`,
    ...moveLines(before, move),
    `  ${fair.reason}`,
  ];
}

function findingLines({ mistakes, misjudged = [] }: Review, positions: readonly Position[]): string[] {
  return [...mistakes, ...misjudged]
    .sort((a, b) => a.index - b.index)
    .flatMap((finding) => {
      const before = positions[finding.index - 1] as Position;
      const lines =
        "why" in finding
          ? mistakeLines(finding, before)
          : misjudgedLines(finding, before, "though the result did not turn on it");
      return ["", ...lines];
    });
}

/** "3-6, 9" for 3, 4, 5, 6 and 9. */
function spans(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const lasts = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return firsts
    .map((first, index) => (first === lasts[index] ? first : `${first}-${lasts[index]}`))
    .join(", ");
}

function conclusion({ verdict, par, mistakes, misjudged = [], undecided }: Review): string[] {
  if (undecided.length > 0) {
    const which = `${undecided.length === 1 ? "move" : "moves"} ${spans(undecided)}`;
    return ["", `The solver could not judge ${which}. Try a larger --timeout or --nodes.`];
  }
  if (mistakes.length > 0 || verdict === "unknown") return [];
  const hopeless = verdict === "unwinnable" && par === undefined;
  if (hopeless) return ["", "It could never be won, so no move is to blame."];
  return misjudged.length > 0 ? [] : ["", "No mistakes."];
}

async function printReview(game: Game, deal: string, { moves, json, ...options }: Options): Promise<void> {
  const start = await readStart(game, deal);
  const record = parseRecord(moves, start.position);
  const found = review(start.position, record, options);
  if (json) return printJson({ ...found, ...parField(game.id, found.par) });
  const positions = replay(start.position, record);
  const ending = found.score === 0 ? "wins" : `leaves ${counted(found.score, "card")}`;
  await print(
    `${headline(start.title, found)} This record of ${counted(record.length, "move")} ${ending}.`,
    ...findingLines(found, positions),
    ...conclusion(found),
  );
}

export const reviewCommand = () =>
  commandOnDeal("review")
    .description(
      "find the move that lost a game; in Golf, each move that cost cards; and say if it was bad luck",
    )
    .addOption(movesOption())
    .option("--stock-face-down", "Golf only: judge it as played with the stock face down")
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
