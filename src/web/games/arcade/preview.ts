/** The moving picture on Arcade's card on the home page: a game that plays itself. */

import { arcade } from "../../../games/arcade/index.ts";
import { mazeDemo } from "../../pages/home/demo.ts";

export default mazeDemo(arcade);
