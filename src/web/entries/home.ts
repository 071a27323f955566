import "../styles/base.css";
import "../styles/article.css";
import "../styles/site.css";
import { systemClock as clock } from "../base/clock.ts";
import { goOffline } from "../base/offline.ts";
import { updateMistakes } from "../home/mistakes.ts";
import { dateDailyLinks, updateTiles } from "../home/tiles.ts";
import { onReturn, openStorage } from "../storage/browser.ts";
import { PracticeStore } from "../storage/practice.ts";
import { guardAgainstDoublePresses } from "../widgets/double-press.ts";

const { store, local } = openStorage(clock);
const practice = new PracticeStore(store, local);

function update(): void {
  void updateTiles(store);
  void updateMistakes(practice, clock.now());
}

function updateEachMidnight(): void {
  clock.after(new Date().setHours(24, 0, 1) - clock.now(), () => {
    update();
    updateEachMidnight();
  });
}

update();
updateEachMidnight();
onReturn(update);
// Timers sleep when the device does, so the date is checked again at the last moment.
for (const input of ["pointerdown", "click"]) addEventListener(input, dateDailyLinks, { capture: true });
guardAgainstDoublePresses();
addEventListener("load", goOffline);
