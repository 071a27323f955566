import { useState } from "preact/hooks";
import figures from "../../../data/figures.json" with { type: "json" };
import { type Tally, winnableShare } from "../../coach/share.ts";
import { chosenValue, houseOptions, withChoice } from "../../games/choosing.ts";
import type { Option } from "../../games/house-rules.ts";
import { hasPoints, suitsVegas } from "../../games/points.ts";
import type { Variant } from "../../games/position.ts";
import { type Game, gameFor, variantsOf } from "../../games/registry.ts";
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

const SHARES: Readonly<Record<string, Tally | undefined>> = figures.shares;

/** Never plainly none or all, which a sample cannot show. */
function shareOf({ variant }: Game): string {
  const tally = SHARES[variant];
  if (!tally) return "";
  const percent = 100 * winnableShare(tally).share;
  if (percent < 0.05 || percent >= 99.95) return `~${Math.round(percent)}%`;
  return `${percent.toFixed(percent < 1 || percent > 99 ? 1 : 0)}%`;
}

interface FieldProps {
  readonly game: Game;
  readonly onChange: (game: Game) => void;
}

function OptionField({ game, option, onChange }: FieldProps & { readonly option: Option }) {
  const { name } = option;
  const withValue = (value: string) => withChoice(game, name, value);
  return (
    <div class="rule">
      <Choice
        label={OPTION_WORDS[name].label}
        value={chosenValue(game, option)}
        options={valuesInOrder(option).map((value) => [
          value,
          <>
            {capitalised(value)} <small>{shareOf(withValue(value))}</small>
          </>,
        ])}
        onChange={(value) => onChange(withValue(value))}
      />
      <p class="rule-text">{describeRule(game, name)}</p>
    </div>
  );
}

/** Nothing changes until its button is pressed, so that trying the options does not deal again at each. */
export function RulesDialog({ onTable }: { readonly onTable: Variant }) {
  const { dealer, lobby, settings, dialogs } = useGamePage();
  const deal = useDealing();
  const [game, setGame] = useState(gameFor(dealer.game));
  const [wanted, setWanted] = useState<Scheme>(
    showsVegas(settings, game) ? "vegas" : settings.value.showPoints ? "standard" : "off",
  );
  const scheme = wanted === "vegas" && !suitsVegas(game) ? "standard" : wanted;
  const options = houseOptions(game);
  const vegasGame = variantsOf(game.id).find(suitsVegas);
  const schemes: Scheme[] = vegasGame ? ["off", "standard", "vegas"] : ["off", "standard"];
  const isNew = game.variant !== onTable;

  function chooseScheme(chosen: Scheme): void {
    setWanted(chosen);
    if (chosen === "vegas" && vegasGame) setGame(vegasGame);
  }
  function confirm(): void {
    if (hasPoints(game)) settings.change({ showPoints: scheme !== "off" });
    if (suitsVegas(game)) settings.change({ vegas: scheme === "vegas" });
    if (isNew || game.variant !== dealer.game) dealer.chooseRules(game.variant);
    if (isNew) deal(() => lobby.newDeal());
    else dialogs.close();
  }
  return (
    <Dialog title="Rules">
      {options.map((option) => (
        <OptionField key={option.name} game={game} option={option} onChange={setGame} />
      ))}
      {options.length > 0 && (
        <p class="aside">
          Each figure is the share of all deals that can be won with every card known. New deal still gives
          one of those. The daily deal is always the standard game.
        </p>
      )}
      {hasPoints(game) && (
        <div class="rule">
          <Choice
            label="Points"
            value={scheme}
            options={schemes.map((each) => [each, capitalised(each)])}
            onChange={chooseScheme}
          />
          <p class="rule-text">{describePoints(game, scheme)}</p>
        </div>
      )}
      <DialogFoot>
        <button type="button" class="button primary" onClick={confirm}>
          {isNew ? "New deal with these rules" : "Done"}
        </button>
      </DialogFoot>
    </Dialog>
  );
}
