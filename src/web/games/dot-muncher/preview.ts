import { dotMuncher } from "../../../games/dot-muncher/index.ts";
import { mazeDemo } from "../../pages/home/demo.ts";

export default mazeDemo(dotMuncher);
