import { render } from "preact";
import "../styles/base.css";
import "../styles/article.css";
import "../styles/dialogs.css";
import "../styles/site.css";
import "../styles/stats.css";
import { watchForErrors } from "../dialog-state.ts";
import { goOffline } from "../offline.ts";
import { StatsApp } from "../stats/stats-app.tsx";

watchForErrors();
render(<StatsApp />, document.getElementById("app") as HTMLElement);
addEventListener("load", goOffline);
