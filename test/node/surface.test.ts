// People's scripts rely on everything in these snapshots. A line may be added, but never changed or removed.
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { ROOT } from "./openhand.ts";

it("keeps the library's exported values and types", () => {
  const path = join(ROOT, "dist/node/index.d.ts");
  const program = ts.createProgram([path], { noLib: true, noResolve: true, types: [] });
  const checker = program.getTypeChecker();
  const names = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  expect(names.map(({ name }) => name).sort()).toMatchInlineSnapshot(`
    [
      "Advice",
      "Analysis",
      "BadLuck",
      "BoardReading",
      "Card",
      "Claim",
      "ErrorCode",
      "GameId",
      "GameInfo",
      "Limits",
      "Misjudged",
      "Misjudgement",
      "Mistake",
      "Move",
      "Moves",
      "Odds",
      "OpenhandError",
      "OptionInfo",
      "Position",
      "Review",
      "ReviewOptions",
      "Solution",
      "SolveOptions",
      "Status",
      "Variant",
      "Verdict",
      "Why",
      "advise",
      "analyze",
      "deal",
      "legalMoves",
      "listGames",
      "listOptions",
      "play",
      "readBoard",
      "readRecord",
      "readStandardNotation",
      "review",
      "score",
      "solve",
      "status",
      "writeBoard",
      "writeRecord",
      "writeStandardNotation",
    ]
  `);
});

it("keeps the commands, their arguments and their flags", () => {
  const program = createProgram();
  const usage = (command) =>
    [
      command.name(),
      ...command.registeredArguments.map((argument) => argument.name().toUpperCase()),
      ...command.options.map(({ flags, mandatory }) => (mandatory ? flags : `[${flags}]`)),
    ].join(" ");
  expect([program, ...program.commands].map(usage)).toMatchInlineSnapshot(`
    [
      "openhand [-V, --version]",
      "serve [--port <port>] [--host <address>] [--feedback <address>]",
      "games",
      "deal GAME DEAL [--after <moves>]",
      "verify GAME DEAL --moves <moves> [--json]",
      "solve GAME DEAL [--after <moves>] [--short] [--standard] [--no-line] [--timeout <seconds>] [--nodes <count>] [--json]",
      "census GAME --deals <range> [--jobs <count>] [--timeout <seconds>] [--nodes <count>] [--jsonl] [--no-line]",
      "summarize FILES",
      "simulate GAME --strategy <name> --deals <range> [--json]",
      "review GAME DEAL --moves <moves> [--stock-face-down] [--timeout <seconds>] [--nodes <count>] [--json]",
      "analyze GAME DEAL [--after <moves>] [--timeout <seconds>] [--nodes <count>] [--json]",
      "advise GAME DEAL [--after <moves>] [--timeout <seconds>] [--nodes <count>] [--json]",
    ]
  `);
});

it("gives examples in the help of every command", () => {
  for (const command of createProgram().commands) {
    let help = "";
    const collect = (text) => {
      help += text;
    };
    command.configureOutput({ writeOut: collect }).outputHelp();
    expect(help).toContain(`Examples:\n  openhand ${command.name()}`);
  }
});
