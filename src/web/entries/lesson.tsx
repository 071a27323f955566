import { LayoutList } from "lucide";
import type { Lesson } from "../../coach/practice/lesson.ts";
import { GAMES } from "../../games/registry.ts";
import { lessonUrl, siteUrl } from "../base/address.ts";
import { DrillScreen } from "../practice/drill-screen.tsx";
import { lessonTask } from "../practice/lesson-task.ts";
import { recordsOrNone } from "../practice/task.ts";
import { Icon } from "../widgets/icon.tsx";
import { fetchTheRest, makePracticePage, showPractice } from "./practice.tsx";

// The build puts the lessons of its game in the page.
const data = document.getElementById("course") as HTMLElement;
const course: Lesson[] = JSON.parse(data.textContent ?? "");
const [lesson, next] = course.slice(Number(data.dataset.at)) as [Lesson, Lesson?];

const page = makePracticePage();
const onward = {
  label: next ? "Next lesson" : `Play ${GAMES[lesson.game].title}`,
  run: next ? lessonUrl(next.id) : siteUrl(`${lesson.game}/`),
};
const corner = (
  <a class="tool leave" href={siteUrl("learn/")}>
    <Icon shape={LayoutList} />
    <span>Lessons</span>
  </a>
);

void recordsOrNone(page.practice, "lesson", page.clock).then((records) => {
  showPractice(
    page,
    <DrillScreen task={lessonTask(lesson, course, records)} onward={onward} corner={corner} />,
  );
  fetchTheRest();
});
