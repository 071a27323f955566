import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { historyAlong } from "../../attempt/history.ts";
import { type Line, lineFrom, movesOf } from "../../attempt/line.ts";
import type { Move } from "../../games/move.ts";
import { Play } from "../game/play.ts";
import { Retry, type Retrying } from "../stage/retry.tsx";
import { type Explained, ShowWhy } from "../stage/show-why.tsx";
import { useHistoryStep } from "../widgets/use-history-step.ts";
import { SolveFrame } from "./frame.tsx";
import { type Journey, playing, type Standing, takingBack } from "./journey.ts";
import { Printout } from "./printout.tsx";
import { Search } from "./search.ts";
import { useSolvePage } from "./solve-page.ts";
import { StepsScreen } from "./steps-screen.tsx";
import { VerdictScreen } from "./verdict-screen.tsx";

export interface JourneyProps {
  readonly deal: Deal;
  readonly journey: Journey;
  readonly standing: Standing;
  readonly onGo: (journey: Journey) => void;
  readonly onEdit: () => void;
}

/** A position whose cards are all known: its verdict, its solution, and the player's own tries. Each needs one of its own. */
export function ExactScreens({ deal, journey, standing, onGo, onEdit }: JourneyProps) {
  const page = useSolvePage();
  const { position } = standing;
  const search = useMemo(() => new Search(position, journey.solution, page), []);
  useLayoutEffect(() => () => search.stop(), []);
  const finding = search.finding.value;
  const solved = finding.kind === "solved" ? finding : undefined;
  const moves = solved?.moves;
  const line = useMemo(() => lineFrom(position, moves ?? []), [moves]);
  const printout = useMemo(() => moves?.length && <Printout start={position} moves={moves} />, [moves]);
  useLayoutEffect(() => {
    if (moves && moves !== journey.solution) onGo({ ...journey, solution: moves, step: 0 });
  }, [moves]);

  const aside = useHistoryStep<Retrying | Explained>();
  const [whyOfTry, showWhyOfTry] = useState<Explained>();
  const [isJudging, setJudging] = useState(true);
  function tryOwn(from: Line, move?: Move): void {
    const play = new Play(
      historyAlong(from),
      { by: "return" },
      { notices: page.notices, autoPlay: () => "off" },
    );
    if (move) play.move(move);
    showWhyOfTry(undefined);
    aside.enter({ from, play });
  }
  const takeBack = journey.played.length > 0 ? () => onGo(takingBack(journey, standing)) : undefined;

  const frame = { Frame: SolveFrame, deal, onDone: aside.leave };
  if (aside.shown && "why" in aside.shown) return <ShowWhy {...frame} {...aside.shown} />;
  if (aside.shown && whyOfTry)
    return <ShowWhy {...frame} {...whyOfTry} onDone={() => showWhyOfTry(undefined)} />;
  if (aside.shown) {
    const solveFrom = (own: Line) => aside.leaveAnd(() => onGo(playing(journey, movesOf(own))));
    const judging = { isOn: isJudging, toggle: () => setJudging(!isJudging) };
    return (
      <Retry {...frame} {...aside.shown} judging={judging} onShow={solveFrom} onShowWhy={showWhyOfTry} />
    );
  }
  if (!solved?.moves) {
    const back = takeBack ? { label: "Back", run: takeBack } : { label: "Change the cards", run: onEdit };
    return (
      <VerdictScreen
        deal={deal}
        line={line}
        search={search}
        back={back}
        onShowWhy={(why) => aside.enter({ line, from: 0, why })}
      />
    );
  }
  return (
    <>
      <StepsScreen
        deal={deal}
        line={line}
        par={solved.par}
        step={Math.min(journey.step, line.steps.length)}
        onStep={(step) => onGo({ ...journey, step })}
        onBefore={takeBack}
        onTry={tryOwn}
      />
      {printout || null}
    </>
  );
}
