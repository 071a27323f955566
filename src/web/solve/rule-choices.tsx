import { chosenValue, houseOptions, withChoice } from "../../games/choosing.ts";
import type { Variant } from "../../games/position.ts";
import type { Game } from "../../games/registry.ts";
import { OPTION_WORDS, valuesInOrder } from "../widgets/rule-words.ts";

interface RuleChoicesProps {
  readonly game: Game;
  readonly onChoose: (game: Variant) => void;
}

/** The house rules of the game that is being entered, on one line. */
export function RuleChoices({ game, onChoose }: RuleChoicesProps) {
  return (
    <div class="rule-choices">
      {houseOptions(game).map((option) => (
        <label key={option.name}>
          {OPTION_WORDS[option.name].label}
          <select
            value={chosenValue(game, option)}
            onChange={({ currentTarget }) =>
              onChoose(withChoice(game, option.name, currentTarget.value).variant)
            }
          >
            {valuesInOrder(option).map((value) => (
              <option key={value}>{value}</option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}
