/** The moving picture on Classroom's card on the home page: a game that plays itself. */

import { classroom } from "../../../games/classroom/index.ts";
import { mazeDemo } from "../../pages/home/demo.ts";

export default mazeDemo(classroom);
