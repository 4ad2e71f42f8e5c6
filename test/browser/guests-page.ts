/** Bundled by guests.spec.ts, so that its tests can reach the app's own guests from a page. */
import { findProject, withQuestions } from "../../src/course/projects/index.ts";
import { checkCode } from "../../src/course/projects/student.ts";
import { Guest } from "../../src/guests/guest.ts";
import { WORKER_LAUNCHER } from "../../src/web/guests/launcher.ts";
import { runBehaviours } from "../guests/behaviours.ts";
import { runNodeHabits } from "../guests/node-habits.ts";

Object.assign(globalThis, {
  runBehaviours: (language, skipped) => runBehaviours(Guest, WORKER_LAUNCHER, language, "calls", skipped),
  runNodeHabits: () => runNodeHabits(Guest, WORKER_LAUNCHER),
  check(id, questions, main, source, seed) {
    const code = {
      language: main.endsWith(".py") ? "python" : "js",
      main,
      files: { [main]: new TextEncoder().encode(source) },
    };
    return checkCode(withQuestions(findProject(id), questions, new Map()), code, WORKER_LAUNCHER, seed);
  },
});
