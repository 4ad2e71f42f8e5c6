import { render } from "preact";
import { App } from "./App.tsx";
import { cacheForOffline } from "./offline.ts";
import "./styles/base.css";

render(<App />, document.getElementById("app") as HTMLElement);
addEventListener("load", cacheForOffline);
