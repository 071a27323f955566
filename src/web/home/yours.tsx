import { HOLES } from "../../attempt/attempt.ts";
import type { Variant } from "../../games/position.ts";
import { GAMES, gameFor } from "../../games/registry.ts";
import { dealUrl, roundUrl } from "../base/address.ts";
import { dealLabel } from "../base/format.ts";
import { puzzlesUrl } from "../progress/addresses.ts";
import { describeWaiting } from "../progress/mistakes.ts";
import { WonMark } from "../widgets/won-mark.tsx";
import type { OwnGame } from "./own.ts";

interface YoursProps {
  readonly games: readonly OwnGame[];
  readonly waitingMistakes: number;
}

/** The rest have theirs in the list of games. */
const MOST_DAILIES = 3;

interface ResumeProps {
  readonly game: Variant;
  readonly href: string;
  readonly place: string;
  readonly label: string;
}

function Resume({ game, href, place, label }: ResumeProps) {
  const { title, houseRules } = gameFor(game);
  return (
    <a class="resume" href={href} aria-label={label}>
      <strong>{title}</strong> <span>{[houseRules, place].filter(Boolean).join(" · ")}</span>
    </a>
  );
}

function resumesOf({ unfinished, round }: OwnGame): ResumeProps[] {
  const links: ResumeProps[] = [];
  if (round) {
    const { game, hole } = round;
    links.push({
      game,
      href: roundUrl(game, round.round),
      place: `Hole ${hole} of ${HOLES}`,
      label: `Resume round at hole ${hole}`,
    });
  }
  if (unfinished) {
    const { game, id } = unfinished;
    const place = dealLabel(unfinished);
    links.push({
      game,
      href: dealUrl(unfinished, { attempt: id }),
      place,
      label: `Resume ${gameFor(game).name}, ${place}`,
    });
  }
  return links;
}

/** What someone who comes back sees first. */
export function Yours({ games, waitingMistakes }: YoursProps) {
  const resumes = games.flatMap(resumesOf);
  return (
    <>
      {resumes.length > 0 && (
        <section>
          <h2>Resume</h2>
          <div class="resumes">
            {resumes.map((resume) => (
              <Resume key={resume.href} {...resume} />
            ))}
          </div>
        </section>
      )}
      <section>
        <h2>Today</h2>
        <div class="actions">
          {games.slice(0, MOST_DAILIES).map(({ id }) => (
            <a key={id} class="button" data-own-daily={id} href={`${id}/`}>
              {GAMES[id].name} deal
              <WonMark />
            </a>
          ))}
          <a class="button" href={puzzlesUrl({ daily: "" })}>
            Puzzle of the day
          </a>
          {waitingMistakes > 0 && (
            <a class="button" href={puzzlesUrl({ mistakes: "" })}>
              {describeWaiting(waitingMistakes)}
            </a>
          )}
        </div>
      </section>
    </>
  );
}
