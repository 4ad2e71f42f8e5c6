/** The moving picture on Outwit's card on the home page: a puzzle that plays itself. */

import { outwit } from "../../../games/outwit/index.ts";
import { mazeDemo } from "../../pages/home/demo.ts";

const VIEW_IN_TILES = { width: 9, height: 6.75 };

export default mazeDemo(outwit, VIEW_IN_TILES);
