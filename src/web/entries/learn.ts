import "../styles/base.css";
import "../styles/article.css";
import "../styles/site.css";
import { systemClock as clock } from "../base/clock.ts";
import { goOffline } from "../base/offline.ts";
import { onReturn, openStorage } from "../storage/browser.ts";
import { PracticeStore } from "../storage/practice.ts";
import { isDone, practiceId } from "../storage/practice-record.ts";
import { guardAgainstDoublePresses } from "../widgets/double-press.ts";

const { store, local } = openStorage(clock);
const practice = new PracticeStore(store, local);

async function tickLessons(): Promise<void> {
  const done = new Set((await practice.load("lesson")).filter(isDone).map(({ id }) => id));
  for (const link of document.querySelectorAll<HTMLElement>("[data-lesson]"))
    link
      .querySelector(".done")
      ?.toggleAttribute("hidden", !done.has(practiceId("lesson", link.dataset.lesson ?? "")));
}

void tickLessons();
onReturn(tickLessons);
guardAgainstDoublePresses();
addEventListener("load", goOffline);
