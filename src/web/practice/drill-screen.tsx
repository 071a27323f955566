import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { lastTurnStart } from "../../attempt/history.ts";
import { gameOf } from "../../games/registry.ts";
import { CoachedTable } from "../stage/coached-table.tsx";
import { Header } from "../stage/header.tsx";
import { KeysDialog } from "../stage/keys-dialog.tsx";
import { type Frame, PanelFrame } from "../stage/panel-frame.tsx";
import { useShortcuts } from "../stage/shortcuts.ts";
import { type Explained, ShowWhy } from "../stage/show-why.tsx";
import { useSkippable } from "../stage/use-skippable.ts";
import { describeDamagedPractice } from "../storage/practice.ts";
import { CommonDialogs } from "../widgets/common-dialogs.tsx";
import { leaveFocusToGame } from "../widgets/keyboard.ts";
import { Signs } from "../widgets/signs.tsx";
import { useHistoryStep } from "../widgets/use-history-step.ts";
import { Drill } from "./drill.ts";
import { usePracticePage } from "./practice-page.ts";
import type { Task } from "./task.ts";
import { tellDrill } from "./telling.ts";

/** What to do, or an address to go to. */
type Deed = (() => void) | string;

/** Where a task leads. */
export interface Onward {
  readonly label: string;
  readonly run: Deed;
}

interface ActionProps {
  readonly label: string;
  readonly run: Deed;
  readonly isPrimary?: boolean;
  readonly isAvailable?: boolean;
}

/** Never `disabled` outright: a button that runs out of work would drop the keyboard's focus. */
function Action({ label, run, isPrimary, isAvailable = true }: ActionProps) {
  const look = isPrimary ? "button primary" : "button";
  if (typeof run === "string")
    return (
      <a class={look} href={run}>
        {label}
      </a>
    );
  return (
    <button
      type="button"
      class={look}
      aria-disabled={!isAvailable}
      onMouseDown={leaveFocusToGame}
      onClick={() => isAvailable && run()}
    >
      {label}
    </button>
  );
}

interface ActionsProps {
  readonly drill: Drill;
  readonly onward: Onward;
  readonly onShowWhy: (explained: Explained) => void;
}

/** A button with a new job gets a new key, which is how the second half of a double tap is told from a first. */
function Actions({ drill, onward, onShowWhy }: ActionsProps) {
  const { outcome, why } = drill.standing.value;
  const { line } = drill.history.value;
  if (outcome === "finished") {
    return [
      <Action key="again" label="Play it again" run={() => drill.restart()} />,
      <Action key="onward" {...onward} isPrimary />,
    ];
  }
  const isShown = drill.shown.value !== undefined;
  const showWhy = () => why && onShowWhy({ line, from: lastTurnStart(line), why });
  return [
    <Action
      key="back"
      label="Take it back"
      run={() => drill.undo()}
      isPrimary={outcome === "wrong"}
      isAvailable={line.steps.length > 0}
    />,
    <Action
      key="solution"
      label={isShown ? "Play it" : "Solution"}
      run={() => drill.showSolution()}
      isPrimary={isShown}
    />,
    outcome === "wrong" ? (
      <Action key="why" label="Show me why" run={showWhy} isAvailable={why !== undefined} />
    ) : outcome === "unreachable" ? (
      <Action key="check" label="Check again" run={() => drill.judge()} isPrimary />
    ) : (
      <Action key="skip" label="Skip" run={onward.run} />
    ),
  ];
}

function StorageTrouble() {
  const { store, practice } = usePracticePage();
  const setAside = practice.setAsideCount.value;
  if (store.database.trouble.value)
    return <p class="problem">Not saving: your progress may be lost when you leave.</p>;
  return setAside > 0 ? <p class="problem">{describeDamagedPractice(setAside)}</p> : null;
}

function DrillTable({ Frame, drill, onward, onShowWhy }: ActionsProps & { readonly Frame: Frame }) {
  const { dialogs } = usePracticePage();
  const { deal } = drill.task;
  const { outcome, why } = drill.standing.value;
  const shown = drill.shown.value;
  const { title, detail } = tellDrill(drill);
  useShortcuts({
    undo: () => drill.undo(),
    hint: () => drill.showSolution(),
    newDeal: () => (typeof onward.run === "string" ? location.assign(onward.run) : onward.run()),
    listKeys: () => dialogs.show({ name: "keys" }),
  });
  useSkippable(outcome === "finished");
  const annotations = { drawn: shown && [{ move: shown, tone: "advice" } as const], named: why?.cards };
  return (
    <Frame
      deal={deal}
      table={
        <CoachedTable
          deal={deal}
          play={drill}
          as={outcome === "finished" ? "record" : "practice"}
          annotations={annotations}
        />
      }
      actions={<Actions drill={drill} onward={onward} onShowWhy={onShowWhy} />}
    >
      <div class="verdict" role="status" data-outcome={shown && outcome !== "finished" ? "shown" : outcome}>
        <h2>
          <Signs text={title} />
        </h2>
        <p class="why">
          <Signs text={detail} />
        </p>
      </div>
      <StorageTrouble />
    </Frame>
  );
}

interface DrillScreenProps {
  readonly task: Task;
  readonly onward: Onward;
  /** The control at the end of the header. */
  readonly corner: ComponentChildren;
}

/** A lesson, a puzzle or a mistake on the table. Each task needs a screen of its own. */
export function DrillScreen({ task, onward, corner }: DrillScreenProps) {
  const page = usePracticePage();
  const drill = useMemo(() => new Drill(task, page), []);
  useLayoutEffect(() => () => drill.stop(), []);
  const Frame = useMemo<Frame>(
    () =>
      ({ deal, ...parts }) => (
        <PanelFrame
          label={task.label}
          header={
            <>
              <Header deal={deal} label={task.label} />
              {corner}
            </>
          }
          {...parts}
        />
      ),
    [],
  );
  const why = useHistoryStep<Explained>();
  const dialog = page.dialogs.open.value;
  const commands = { hint: "Show the solution, then play it", newDeal: onward.label };
  return (
    <>
      {why.shown ? (
        <ShowWhy Frame={Frame} deal={task.deal} {...why.shown} onDone={why.leave} />
      ) : (
        <DrillTable Frame={Frame} drill={drill} onward={onward} onShowWhy={why.enter} />
      )}
      {dialog?.name === "keys" && <KeysDialog game={gameOf(task.exercise.start)} {...commands} />}
      {dialog && <CommonDialogs dialog={dialog} link={location.href} />}
    </>
  );
}
