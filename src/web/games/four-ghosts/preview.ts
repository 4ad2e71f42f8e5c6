import { fourGhosts } from "../../../games/four-ghosts/index.ts";
import { mazeDemo } from "../../pages/home/demo.ts";

export default mazeDemo(fourGhosts);
