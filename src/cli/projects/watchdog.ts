/** A thread beside a student's JavaScript. When that passes a limit, it reports the line and ends the process. */
import { workerData } from "node:worker_threads";
import { LIMITS } from "../../course/projects/calls.ts";
import { breach, endWith } from "../hosts/watch.ts";
import { lineIn } from "./stack.ts";

const code = await breach(workerData, () => LIMITS);
await endWith((stack) => ({ fault: { code, line: lineIn(stack) }, isLast: true }));
