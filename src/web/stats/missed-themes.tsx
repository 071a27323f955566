import { counted } from "../../cards/names.ts";
import { THEMES } from "../../coach/practice/themes.ts";
import { GAMES } from "../../games/registry.ts";
import { lessonUrl } from "../base/address.ts";
import { puzzlesUrl } from "../progress/addresses.ts";
import { type MissedTheme, missedThemes } from "../progress/missed-themes.ts";
import { describeDamagedPractice } from "../storage/practice.ts";
import { useLoaded } from "../widgets/use-loaded.ts";
import { useStatsPage } from "./stats-page.ts";

const MOST_SHOWN = 4;

function Row({ theme, game, mistakes, puzzles }: MissedTheme) {
  const { title, lesson } = THEMES[theme];
  const counts = [
    mistakes > 0 && `${counted(mistakes, "mistake")} in play`,
    puzzles > 0 && `${counted(puzzles, "puzzle")} missed`,
  ];
  return (
    <li>
      <div>
        <strong>{title}</strong>{" "}
        <span class="aside">{[GAMES[game].title, ...counts].filter(Boolean).join(" · ")}</span>
      </div>
      <a class="button small" href={lessonUrl(lesson)} aria-label={`Lesson: ${title}`}>
        Lesson
      </a>
      <a class="button small" href={puzzlesUrl({ game, theme })} aria-label={`Puzzles: ${title}`}>
        Puzzles
      </a>
    </li>
  );
}

/** It is read again whenever `games`, the page's list of attempts, is. */
export function MissedThemes({ games }: { readonly games: unknown }) {
  const { practice } = useStatsPage();
  const { value: themes = [] } = useLoaded(
    async () => missedThemes([...(await practice.load("mistake")), ...(await practice.load("puzzle"))]),
    [games],
  );
  const setAside = practice.setAsideCount.value;
  return (
    <>
      {setAside > 0 && (
        <p class="notice" role="alert">
          {describeDamagedPractice(setAside)}
        </p>
      )}
      {themes.length > 0 && (
        <section class="panel missed">
          <h2>What you miss most</h2>
          <ol>
            {themes.slice(0, MOST_SHOWN).map((missed) => (
              <Row key={missed.theme} {...missed} />
            ))}
          </ol>
        </section>
      )}
    </>
  );
}
