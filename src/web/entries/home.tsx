import "../styles/base.css";
import "../styles/article.css";
import "../styles/site.css";
import "../styles/home.css";
import { render } from "preact";
import { systemClock as clock } from "../base/clock.ts";
import { goOffline } from "../base/offline.ts";
import { updateDailyLinks } from "../home/daily-links.ts";
import { loadOwnGames, type OwnGame } from "../home/own.ts";
import { Yours } from "../home/yours.tsx";
import { waitingMistakes } from "../progress/mistakes.ts";
import { onReturn, openStorage } from "../storage/browser.ts";
import { PracticeStore } from "../storage/practice.ts";
import { guardAgainstDoublePresses } from "../widgets/double-press.ts";

const { store, local } = openStorage(clock);
const practice = new PracticeStore(store, local);
let games: readonly OwnGame[] = [];
const dateDailyLinks = () => updateDailyLinks(games);

async function update(): Promise<void> {
  dateDailyLinks();
  const [own, mistakes] = await Promise.all([loadOwnGames(store), practice.load("mistake")]);
  games = own;
  const waiting = waitingMistakes(mistakes, clock.now()).length;
  const isBack = games.length > 0 || waiting > 0;
  render(
    isBack && <Yours games={games} waitingMistakes={waiting} />,
    document.getElementById("yours") as HTMLElement,
  );
  document.documentElement.dataset.visitor = isBack ? "back" : "new";
  dateDailyLinks();
}

function updateEachMidnight(): void {
  clock.after(new Date().setHours(24, 0, 1) - clock.now(), () => {
    void update();
    updateEachMidnight();
  });
}

void update();
updateEachMidnight();
onReturn(update);
// Timers sleep when the device does, so the date is checked again at the last moment.
for (const input of ["pointerdown", "click"]) addEventListener(input, dateDailyLinks, { capture: true });
guardAgainstDoublePresses();
addEventListener("load", goOffline);
