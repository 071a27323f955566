import { useState } from "preact/hooks";
import figures from "../../../data/figures.json" with { type: "json" };
import { chosenValue, houseOptions, withChoice } from "../../games/choosing.ts";
import type { Option } from "../../games/house-rules.ts";
import { suitsVegas } from "../../games/points.ts";
import type { Variant } from "../../games/position.ts";
import { ALL_GAMES, type Game, gameFor, idsOf, variantsOf } from "../../games/registry.ts";
import { hasPoints } from "../../games/scored.ts";
import { capitalised } from "../base/format.ts";
import { useGamePage } from "../stage/game-page.ts";
import { Dialog, DialogFoot } from "../widgets/dialog.tsx";
import { Choice } from "../widgets/fields.tsx";
import { showsVegas } from "../widgets/points.ts";
import {
  describePoints,
  describeRule,
  OPTION_WORDS,
  type Scheme,
  valuesInOrder,
} from "../widgets/rule-words.ts";
import { useDealing } from "./deals-dialog.tsx";

const SHARES: Readonly<Record<string, { winnable: number; deals: number } | undefined>> = figures.shares;

/** The share that is proved winnable. It is never plainly none or all, which a sample cannot show. */
function shareOf({ variant }: Game): string {
  const tally = SHARES[variant];
  if (!tally) return "";
  const percent = (100 * tally.winnable) / tally.deals;
  if (percent < 0.05 || percent >= 99.95) return `~${Math.round(percent)}%`;
  return `${percent.toFixed(percent < 1 || percent > 99 ? 1 : 0)}%`;
}

/** Every wording lies in one place and one shows, so that choosing moves no control. */
function Wording({ all, shown }: { readonly all: readonly string[]; readonly shown: string }) {
  return (
    <div class="wordings">
      {all.map((text) => (
        <p key={text} aria-hidden={text !== shown}>
          {text}
        </p>
      ))}
    </div>
  );
}

interface FieldProps {
  readonly game: Game;
  readonly onChange: (game: Game) => void;
}

function OptionField({ game, option, onChange }: FieldProps & { readonly option: Option }) {
  const { name } = option;
  const values = valuesInOrder(option);
  const withValue = (value: string) => withChoice(game, name, value);
  return (
    <div class="rule">
      <Choice
        label={OPTION_WORDS[name].label}
        value={chosenValue(game, option)}
        options={values.map((value) => [
          value,
          <>
            {capitalised(value)} <small>{shareOf(withValue(value))}</small>
          </>,
        ])}
        onChange={(value) => onChange(withValue(value))}
      />
      <Wording all={values.map(OPTION_WORDS[name].rule)} shown={describeRule(game, name)} />
    </div>
  );
}

/** Points need no new deal, so a choice holds at once. Vegas also sets the passes that it is played with, until it is left. */
function PointsField({ game, onChange }: FieldProps) {
  const { settings, dealer } = useGamePage();
  const vegasGame = variantsOf(game.id).find(suitsVegas);
  const schemes: Scheme[] = vegasGame ? ["off", "standard", "vegas"] : ["off", "standard"];
  const scheme = showsVegas(settings, game) ? "vegas" : settings.value.showPoints ? "standard" : "off";
  function choose(chosen: Scheme): void {
    settings.change({ showPoints: chosen !== "off", ...(vegasGame && { vegas: chosen === "vegas" }) });
    if (chosen === "vegas" && vegasGame) onChange(vegasGame);
    else if (scheme === "vegas") {
      for (const id of idsOf(game)) dealer.chooseRules(id);
      onChange(gameFor(game.id));
    }
  }
  return (
    <div class="rule">
      <Choice
        label="Points"
        value={scheme}
        options={schemes.map((each) => [each, capitalised(each)])}
        onChange={choose}
      />
      <Wording all={schemes.map((each) => describePoints(game, each))} shown={describePoints(game, scheme)} />
    </div>
  );
}

/** Opens on the table's rules. Others wait for its button, so that trying the options does not deal again at each. */
export function RulesDialog({ onTable }: { readonly onTable: Variant }) {
  const { dealer, lobby, settings, dialogs } = useGamePage();
  const deal = useDealing();
  const [game, setGame] = useState(gameFor(onTable));
  const options = houseOptions(game);
  const isNew = game.variant !== onTable;
  const isPassing = !isNew && dealer.game !== onTable;

  function remember(): void {
    // Vegas holds across the switch between the draws.
    const chosen = showsVegas(settings, game) ? ALL_GAMES.filter(suitsVegas) : [game];
    for (const { variant } of chosen) dealer.chooseRules(variant);
  }
  function dealAnew(): void {
    remember();
    deal(() => lobby.newDeal());
  }
  return (
    <Dialog title="Rules">
      {options.map((option) => (
        <OptionField key={option.name} game={game} option={option} onChange={setGame} />
      ))}
      {hasPoints(game) && <PointsField game={game} onChange={setGame} />}
      {options.length > 0 && (
        <p class="aside">
          Each percentage is of the deals that can be won with every card known. New deal still gives one of
          those. The daily deal is always the standard game.
        </p>
      )}
      <DialogFoot message={isPassing ? `Your next deal will be ${gameFor(dealer.game).name}.` : undefined}>
        {isPassing && (
          <button type="button" class="button" onClick={remember}>
            Keep these rules
          </button>
        )}
        <button type="button" class="button primary" onClick={isNew ? dealAnew : dialogs.close}>
          {isNew ? "New deal with these rules" : "Done"}
        </button>
      </DialogFoot>
    </Dialog>
  );
}
