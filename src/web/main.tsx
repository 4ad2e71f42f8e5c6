import "./styles/base.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { guardGestures } from "./input/gestures.ts";
import { cacheForOffline } from "./offline.ts";
import { watchTheDate } from "./ui/text.ts";

guardGestures();
watchTheDate();
render(<App />, document.getElementById("app") as HTMLElement);
addEventListener("load", cacheForOffline);
