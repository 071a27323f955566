import type { PuzzleGame } from "../../coach/practice/puzzle.ts";
import { fetchText, retrying } from "../base/fetching.ts";
import { PuzzleBook } from "../practice/puzzle-book.ts";
import { PuzzlesApp } from "../practice/puzzles-app.tsx";
import { fetchTheRest, makePracticePage, showPractice } from "./practice.tsx";

const page = makePracticePage();
const fetchPuzzles = (game: PuzzleGame) =>
  retrying(page.clock, "The puzzles", () => fetchText(`puzzles/${game}.json`).then(JSON.parse));

showPractice(
  page,
  <PuzzlesApp
    book={new PuzzleBook({ ...page, solver: page.analyst.solver, fetchPuzzles })}
    onFirstDrawn={fetchTheRest}
  />,
);
