import "./styles/base.css";
// The home page and the first game come in the first download, as one file: it compresses far better than twenty.
import "./pages/home/page.tsx";
import "./games/dot-muncher/page.tsx";
import "./games/dot-muncher/preview.ts";
import { render } from "preact";
import { App } from "./App.tsx";
import { guardGestures } from "./input/gestures.ts";
import { cacheForOffline } from "./offline.ts";
import { watchTheDate } from "./ui/text.ts";

guardGestures();
watchTheDate();
render(<App />, document.getElementById("app") as HTMLElement);
addEventListener("load", cacheForOffline);
