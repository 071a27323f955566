import type { Variant } from "../../games/position.ts";
import { ALL_GAMES, VARIANTS } from "../../games/registry.ts";
import type { Summary } from "../../stats/summary.ts";

interface GameSelectProps {
  readonly label: string;
  readonly value: Variant | undefined;
  /** Their variants are offered beside the standard games. */
  readonly played?: readonly Summary[];
  readonly offersAll?: boolean;
  readonly onChange: (game: Variant | undefined) => void;
}

export function GameSelect({ label, value, played = [], offersAll, onChange }: GameSelectProps) {
  const playedGames = new Set(played.map(({ game }) => game));
  const games = ALL_GAMES.filter(({ id, variant }) => variant === id || playedGames.has(variant));
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={(event) => onChange(VARIANTS.find((id) => id === event.currentTarget.value))}
    >
      {offersAll && <option value="">All games</option>}
      {games.map(({ variant, name }) => (
        <option key={variant} value={variant}>
          {name}
        </option>
      ))}
    </select>
  );
}
