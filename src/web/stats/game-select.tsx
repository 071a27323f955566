import { GAME_IDS, type GameId } from "../../games/position.ts";
import { GAMES } from "../../games/registry.ts";

interface GameSelectProps {
  readonly label: string;
  readonly value: GameId | undefined;
  readonly offersAll?: boolean;
  readonly onChange: (game: GameId | undefined) => void;
}

export function GameSelect({ label, value, offersAll, onChange }: GameSelectProps) {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={(event) => onChange(GAME_IDS.find((id) => id === event.currentTarget.value))}
    >
      {offersAll && <option value="">All games</option>}
      {GAME_IDS.map((id) => (
        <option key={id} value={id}>
          {GAMES[id].name}
        </option>
      ))}
    </select>
  );
}
