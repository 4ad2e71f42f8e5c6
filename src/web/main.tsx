/**
 * The web app's entry point. It starts the listeners that every page needs, renders the app, and caches it for offline
 * use.
 */

import "./styles/base.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { guardGestures } from "./input/gestures.ts";
import { cacheForOffline } from "./offline.ts";
import { watchTheDate } from "./ui/text.ts";

// This filters out accidental taps and clicks.
guardGestures();
// This keeps today's date current in a tab that stays open past midnight.
watchTheDate();
render(<App />, document.getElementById("app") as HTMLElement);
addEventListener("load", cacheForOffline);
