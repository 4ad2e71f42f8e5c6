/** The moving picture on Four Ghosts' card on the home page: a game that plays itself. */

import { fourGhosts } from "../../../games/four-ghosts/index.ts";
import { mazeDemo } from "../../pages/home/demo.ts";

export default mazeDemo(fourGhosts);
