import { classroom } from "../../../games/classroom/index.ts";
import { mazeDemo } from "../../pages/home/demo.ts";

export default mazeDemo(classroom);
