import { arcade } from "../../../games/arcade/index.ts";
import { mazeDemo } from "../../pages/home/demo.ts";

export default mazeDemo(arcade);
