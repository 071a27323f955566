import { ChevronDown } from "lucide";
import { siteUrl } from "../address.ts";
import { showDialog } from "../dialog-state.ts";
import { dealLabel, shortName } from "../format.ts";
import { leaveFocusToGame } from "../keyboard.ts";
import { GAME, type Subject } from "../play/page.ts";
import { Icon, Logo } from "./icon.tsx";

interface HeaderProps {
  readonly deal: Subject["deal"];
  readonly canChoose?: boolean;
}

export function Header({ deal, canChoose }: HeaderProps) {
  const label = dealLabel(deal);
  return (
    <div class="header">
      <a class="home-link" href={siteUrl()} aria-label="Openhand: all games">
        <Logo />
      </a>
      <div class="titles">
        <span class="game-name">{shortName(GAME)}</span>
        {canChoose ? (
          <button
            type="button"
            class="deal-chip"
            aria-haspopup="dialog"
            onMouseDown={leaveFocusToGame}
            onClick={() => showDialog({ name: "deals" })}
          >
            <span>{label}</span>
            <Icon shape={ChevronDown} />
          </button>
        ) : (
          <span class="deal-chip">{label}</span>
        )}
      </div>
    </div>
  );
}
