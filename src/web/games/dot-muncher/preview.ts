/** The moving picture on Dot Muncher's card on the home page: a game that plays itself. */

import { dotMuncher } from "../../../games/dot-muncher/index.ts";
import { mazeDemo } from "../../pages/home/demo.ts";

export default mazeDemo(dotMuncher);
