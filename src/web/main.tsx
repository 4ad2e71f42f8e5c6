import { render } from "preact";
import { App } from "./App.tsx";
import "./styles/base.css";

render(<App />, document.getElementById("app") as HTMLElement);
