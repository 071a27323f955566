import { CalendarCheck, CalendarDays, ClipboardPen, Flag, LandPlot, Link, SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import type { Deal } from "../../attempt/attempt.ts";
import { parseDealNumber } from "../../cards/shuffle.ts";
import { catalogueIdOf, FACE_DOWN_GOLF } from "../../coach/catalogue.ts";
import { OpenhandError } from "../../error.ts";
import { houseOptions } from "../../games/choosing.ts";
import type { Variant } from "../../games/position.ts";
import { gameFor } from "../../games/registry.ts";
import { hasPoints } from "../../games/scored.ts";
import type { SpiderGame } from "../../games/spider/family.ts";
import { hasHiddenCards } from "../../games/view.ts";
import { dailyResults } from "../../stats/dailies.ts";
import { holeToResume } from "../../stats/round.ts";
import { dealUrl } from "../base/address.ts";
import { Unreachable } from "../base/fetching.ts";
import { today } from "../base/format.ts";
import { dealOfHole, firstHole } from "../game/rounds.ts";
import { useGamePage } from "../stage/game-page.ts";
import type { GradeChoice } from "../storage/preferences.ts";
import { loadSummaries } from "../storage/summaries.ts";
import { useCopy } from "../widgets/copying.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Choice } from "../widgets/fields.tsx";
import { focusTable } from "../widgets/keyboard.ts";
import { MenuItem } from "../widgets/menu-item.tsx";
import { Message } from "../widgets/message.tsx";
import { useDraft } from "../widgets/use-draft.ts";
import { useLoaded } from "../widgets/use-loaded.ts";
import { describeGrades, describeUngraded, GRADE_FIGURES, WINNABLE } from "./grade-words.ts";

/** Closes the dialog for a new deal. Its opener must not get the focus back, or the next Space would reopen it. */
export function useDealing(): (deal: () => void | Promise<void>) => void {
  const { dialogs, notices } = useGamePage();
  async function run(deal: () => void | Promise<void>): Promise<void> {
    try {
      await deal();
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      notices.pass(error.message, [{ label: "Try again", run: () => void run(deal) }]);
    }
  }
  return (deal) => {
    dialogs.close();
    void run(deal);
    setTimeout(() => document.activeElement !== document.body && focusTable());
  };
}

function GradeButtons() {
  const { game, lobby, dealer } = useGamePage();
  const deal = useDealing();
  const { dealsFaceDown } = dealer;
  const rules = gameFor(dealer.game);
  const graded = catalogueIdOf(rules);
  const { choices, footnote } = graded
    ? describeGrades(
        GRADE_FIGURES[dealsFaceDown ? FACE_DOWN_GOLF : graded],
        hasHiddenCards(game.id, dealsFaceDown),
      )
    : describeUngraded(rules);
  const current = dealer.mustSearch ? WINNABLE : dealer.grade;
  function dealGrade(grade: GradeChoice): void {
    dealer.choose(grade);
    deal(() => lobby.newDeal());
  }
  return (
    <div class="grades">
      {choices.map(({ grade, name, about }) => (
        <button type="button" key={grade} aria-current={grade === current} onClick={() => dealGrade(grade)}>
          <strong>{name}</strong> <span>{about}</span>
        </button>
      ))}
      <p class="aside">{footnote}</p>
    </div>
  );
}

/** With Spider the number of suits is the first thing to choose. It holds from the next deal. */
function SuitChoice() {
  const { dealer } = useGamePage();
  return (
    <Choice
      label="Suits"
      value={dealer.game}
      options={dealer.variants.map((variant) => [variant, (gameFor(variant) as SpiderGame).rules.suits])}
      onChange={(variant) => dealer.chooseRules(variant)}
    />
  );
}

function NumberForm() {
  const { lobby, dealer } = useGamePage();
  const deal = useDealing();
  const [text, setText] = useDraft("deal-number");
  const [problem, setProblem] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    try {
      const start = parseDealNumber(text);
      setText("");
      deal(() => lobby.choose({ game: dealer.game, start, origin: { kind: "link" } }));
    } catch (error) {
      if (!(error instanceof OpenhandError)) throw error;
      setProblem(error.message);
    }
  }
  return (
    <form onSubmit={submit}>
      <div class="inline-form">
        <label for="deal-number">Deal number</label>
        <input
          id="deal-number"
          type="text"
          inputMode="numeric"
          autoComplete="off"
          aria-invalid={problem !== ""}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Play
        </button>
      </div>
      <Message role="alert" text={problem} />
    </form>
  );
}

export function CopyLinkItem({ deal }: { readonly deal: Deal }) {
  const copy = useCopy();
  return (
    <MenuItem icon={Link} label="Copy link" action={() => copy(dealUrl(deal), "Link to this deal copied.")} />
  );
}

export function RulesItem() {
  const { game, dialogs } = useGamePage();
  if (houseOptions(game).length === 0 && !hasPoints(game)) return null;
  return <MenuItem icon={SlidersHorizontal} label="Rules" action={() => dialogs.show({ name: "rules" })} />;
}

function useSummaries(game: Variant) {
  const { store } = useGamePage();
  return useLoaded(() => loadSummaries(store, game), [game]).value?.summaries ?? [];
}

export function DealsDialog({ current }: { readonly current: Deal }) {
  const { game, lobby, dealer, dialogs } = useGamePage();
  const deal = useDealing();
  const isTodayWon = dailyResults(useSummaries(game.id)).get(today());
  const hole = holeToResume(useSummaries(dealer.game));
  return (
    <Dialog title="Choose a deal">
      {game.family === "spider" && <SuitChoice />}
      <GradeButtons />
      <NumberForm />
      <div class="menu">
        <MenuItem
          icon={isTodayWon ? CalendarCheck : CalendarDays}
          label={isTodayWon ? "Today’s deal: won" : "Today’s deal"}
          action={() => deal(() => dealer.ofDay(today()).then((daily) => lobby.choose(daily)))}
        />
        {game.hasPar && (
          <MenuItem
            icon={LandPlot}
            label="Round of nine holes"
            action={() => deal(() => lobby.choose(firstHole(dealer.game, dealer.newId())))}
          />
        )}
        <MenuItem icon={ClipboardPen} label="Enter a deal" action={() => dialogs.show({ name: "enter" })} />
        <CopyLinkItem deal={current} />
        <RulesItem />
        {hole && (
          <MenuItem
            icon={Flag}
            label={`Resume round at hole ${hole.origin.hole}`}
            action={() => deal(() => lobby.choose(dealOfHole(dealer.game, hole)))}
            isLong
          />
        )}
      </div>
    </Dialog>
  );
}
