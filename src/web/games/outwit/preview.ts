/** The moving picture on Outwit's card on the home page: a puzzle that plays itself. */

import { outwit } from "../../../games/outwit/index.ts";
import { mazeDemo } from "../../pages/home/demo.ts";

export default mazeDemo(outwit, { width: 9, height: 6.75 });
