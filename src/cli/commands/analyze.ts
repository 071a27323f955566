import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import type { Game } from "../../games/registry.ts";
import { type Analysis, analyze, type Limits, type Verdict } from "../../index.ts";
import { afterOption, commandOnDeal, examples, jsonOption, nodesOption, timeoutOption } from "../options.ts";
import { parField } from "../result.ts";
import { readPosition } from "../start.ts";
import { print, printJson, table } from "../terminal.ts";

interface Options extends Limits {
  readonly after?: string;
  readonly json?: boolean;
}

const EFFECTS: Readonly<Record<Verdict, string>> = {
  winnable: "wins",
  unwinnable: "loses",
  unknown: "unknown",
};

function effect(game: Game, { verdict, par }: Analysis["moves"][number], best?: number): string {
  if (!game.hasPar) return EFFECTS[verdict];
  if (par === undefined) return EFFECTS.unknown;
  if (best === undefined) return `par ${par}`;
  return par === best ? "keeps par" : `costs ${counted(par - best, "card")}`;
}

function headline(subject: string, { verdict, par, moves }: Analysis): string {
  if (verdict === "unknown") return `${subject} could not be decided in time.`;
  if (verdict === "winnable" && moves.length === 0) return `${subject} is already won.`;
  return `${subject} is ${verdict}${par === undefined ? "" : `, with a par of ${par}`}.`;
}

async function printAnalysis(game: Game, deal: string, { after, json, ...limits }: Options): Promise<void> {
  const { position, title } = await readPosition(game, deal, after);
  const found = analyze(position, limits);
  if (json) {
    const moves = found.moves.map((move) => ({ ...move, ...parField(game.id, move.par) }));
    return printJson({ ...found, ...parField(game.id, found.par), moves });
  }
  const rows = found.moves.map((judged) => [
    "",
    judged.move,
    effect(game, judged, found.par),
    describeMove(position, judged.move),
  ]);
  const isUndecided = rows.some((row) => row.includes(EFFECTS.unknown));
  await print(
    headline(title, found),
    ...(found.why ? [found.why.text] : []),
    ...(rows.length > 0 ? ["", ...table("llll", rows)] : []),
    ...(isUndecided ? ["", "The solver could not judge every move. Try a larger --timeout or --nodes."] : []),
  );
}

export const analyzeCommand = () =>
  commandOnDeal("analyze")
    .description("judge every legal move, and say why a lost position is lost")
    .addOption(afterOption())
    .addOption(timeoutOption())
    .addOption(nodesOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "analyze somerset 10",
        'analyze golf 4 --after "draw draw" --json',
        "analyze freecell board.txt",
      ),
    )
    .action(printAnalysis);
