/** @jsxImportSource preact */
import { Check } from "lucide";
import type { Lesson } from "../../coach/practice/lesson.ts";
import { LESSONS, lessonsOf } from "../../coach/practice/lessons/all.ts";
import { TOP_LEVEL } from "../../coach/practice/puzzle.ts";
import { GAME_IDS } from "../../games/position.ts";
import { GAMES } from "../../games/registry.ts";
import { lessonPath } from "../base/address.ts";
import { Icon } from "../widgets/icon.tsx";
import { Plain, TableAbove } from "./chrome.tsx";
import { Document, type Site, trusted } from "./document.tsx";
import { GUIDES } from "./guides/index.ts";

interface CourseProps {
  readonly title: string;
  readonly lessons: readonly Lesson[];
  readonly nameOf: (lesson: Lesson, index: number) => string;
}

function Course({ title, lessons, nameOf }: CourseProps) {
  return (
    <section>
      <h2>{title}</h2>
      <ul class="lessons">
        {lessons.map((lesson, index) => (
          <li key={lesson.id}>
            <a class="way-in" href={`../${lessonPath(lesson.id)}`} data-lesson={lesson.id}>
              {nameOf(lesson, index)}
              <span class="done" hidden>
                <span class="unseen">, done</span>
                <Icon shape={Check} />
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function LearnPage({ site }: { readonly site: Site }) {
  const taught = GAME_IDS.filter((game) => lessonsOf(game).length > 1);
  return (
    <Document
      site={site}
      path="learn/"
      root="../"
      title="Learn to win at solitaire · Openhand"
      description="One-minute solitaire lessons, played on the real table, with a coach who says why a move fails."
      picture="learn"
      assets={site.assets("learn")}
    >
      <Plain root="../" title="Learn to win">
        <p class="lead">
          A few cards and one idea, in under a minute each. Then try the <a href="../puzzles/">puzzles</a>.
        </p>
        <div class="courses">
          {taught.map((game) => (
            <Course
              key={game}
              title={GAMES[game].name}
              lessons={lessonsOf(game)}
              nameOf={({ title }, index) => `${index + 1}. ${title}`}
            />
          ))}
          <Course
            title="How to move in the others"
            lessons={LESSONS.filter(({ game }) => !taught.includes(game))}
            nameOf={({ game }) => GAMES[game].name}
          />
        </div>
      </Plain>
    </Document>
  );
}

export function LessonPage({ site, lesson }: { readonly site: Site; readonly lesson: Lesson }) {
  const root = "../../";
  const { id, game, title, task } = lesson;
  const { name } = GAMES[game];
  const course = lessonsOf(game);
  return (
    <Document
      site={site}
      path={lessonPath(id)}
      root={root}
      title={`${title}: a ${name} lesson · Openhand`}
      description={task}
      picture={game}
      assets={site.assets("lesson")}
      hasTable
    >
      <TableAbove root={root}>
        <h1>{title}</h1>
        <p class="lead">
          One of the <a href="../">lessons</a>, for <a href={`${root}${game}/`}>{name}</a>. Drag a card, tap
          it, or use the keyboard: <kbd>?</kbd> lists the keys.
        </p>
        <h2>The rules</h2>
        <ul>
          {GUIDES[game].howToPlay.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </TableAbove>
      <script
        type="application/json"
        id="course"
        data-at={course.indexOf(lesson)}
        {...trusted(JSON.stringify(course).replaceAll("<", "\\u003c"))}
      />
    </Document>
  );
}

export function PuzzlesPage({ site }: { readonly site: Site }) {
  return (
    <Document
      site={site}
      path="puzzles/"
      root="../"
      title="Solitaire puzzles · Openhand"
      description="Somerset, Golf and FreeCell puzzles in rising levels, with a puzzle of the day. A wrong try is explained."
      picture="puzzles"
      assets={site.assets("puzzles")}
      hasTable
    >
      <TableAbove root="../">
        <h1>Solitaire puzzles</h1>
        <p class="lead">
          Each is a position from a real deal with nothing hidden, in which a tempting move loses. Any move
          that keeps the win, or in Golf the best score, is accepted.
        </p>
        <h2>Levels</h2>
        <p>
          Levels run from 1 to {TOP_LEVEL}, and follow you: up as you solve puzzles at the first try, and down
          as you miss them. They come from how far simulated players have to search, and are no rating. More,
          above the table, chooses a game, a level or a theme, and has the{" "}
          <a href="?daily">puzzle of the day</a>.
        </p>
        <h2>Your mistakes</h2>
        <p>
          When a game with nothing hidden ends or is left, each move that is proved a mistake becomes{" "}
          <a href="?mistakes">a puzzle of your own</a>. It returns at growing intervals, until you solve it at
          the first try. New to a game? Begin with the <a href="../learn/">lessons</a>.
        </p>
      </TableAbove>
    </Document>
  );
}
