import { Command } from "commander";
import * as v from "valibot";
import { isDealNumber } from "../../cards/shuffle.ts";
import { OpenhandError } from "../../error.ts";
import type { Variant } from "../../games/position.ts";
import { gameFor, VARIANTS } from "../../games/registry.ts";
import { CensusSummary } from "../census-summary.ts";
import { type InputLine, readLines } from "../input.ts";
import { examples } from "../options.ts";
import { print } from "../terminal.ts";
import { VERDICTS, VerdictTable } from "../verdict-table.ts";

const SavedResult = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    game: v.picklist(VARIANTS),
    deal: v.pipe(v.number(), v.check(isDealNumber)),
    verdict: v.picklist(VERDICTS),
  }),
);

/** Several times the longest record. */
const LONGEST_LINE_MB = 1;

function savedResult({ text, where, isEnded }: InputLine) {
  const result = v.safeParse(SavedResult, text.trim());
  if (result.success) return { ...result.output, where };
  const isCutShort = !isEnded && text.startsWith("{") && result.issues[0].type === "parse_json";
  throw new OpenhandError(
    isCutShort
      ? `${where} was cut short, as when a census is killed or a disk fills. Delete that line, and run its deal again.`
      : `${where} is not a result from \`openhand census --jsonl\`.`,
  );
}

async function* savedResults(paths: readonly string[]) {
  for (const path of paths) {
    for await (const line of readLines(path, LONGEST_LINE_MB)) {
      if (line.text.trim() !== "") yield savedResult(line);
    }
  }
}

async function summarize(paths: readonly string[]): Promise<void> {
  const games = new Map<Variant, { summary: CensusSummary; seen: VerdictTable }>();
  for await (const { game, deal, verdict, where } of savedResults(paths)) {
    const totals = games.get(game) ?? { summary: new CensusSummary(gameFor(game)), seen: new VerdictTable() };
    games.set(game, totals);
    const earlier = totals.seen.get(deal);
    if (earlier === verdict || (earlier && verdict === "unknown")) continue;
    if (earlier === undefined) totals.summary.add(deal, verdict);
    else if (earlier === "unknown") totals.summary.decide(verdict);
    else
      throw new OpenhandError(
        `${where} calls ${game} deal ${deal} ${verdict}, but an earlier line calls it ${earlier}.`,
      );
    totals.seen.set(deal, verdict);
  }
  if (games.size === 0) throw new OpenhandError("There are no results to summarize.");
  await print([...games.values()].map(({ summary }) => summary.lines().join("\n")).join("\n\n"));
}

export const summarizeCommand = () =>
  new Command("summarize")
    .description("print the census summary of saved results, counting each deal once")
    .argument("<files...>", "the output of `openhand census --jsonl`, or - for standard input")
    .addHelpText("after", examples("summarize golf-1.jsonl golf-2.jsonl", "summarize results/*.jsonl"))
    .action(summarize);
