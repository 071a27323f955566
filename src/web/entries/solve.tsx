import { signal } from "@preact/signals";
import { Coach } from "../game/coach.ts";
import { Drafts } from "../solve/drafts.ts";
import { SolveApp } from "../solve/solve-app.tsx";
import type { SolvePage } from "../solve/solve-page.ts";
import { trimmings } from "../table/trimmings.tsx";
import { fetchTheRest, makePracticePage, showPractice } from "./practice.tsx";
import "../styles/solve.css";

const shared = makePracticePage();
const { analyst, local } = shared;
const coaching = signal({ analyst, trimmings, coach: new Coach(shared) });
const page = { ...shared, coaching, drafts: new Drafts(local) } satisfies SolvePage;

showPractice(page, <SolveApp />);
fetchTheRest();
