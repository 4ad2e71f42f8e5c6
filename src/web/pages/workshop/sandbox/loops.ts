/**
 * A worker that is stopped from outside cannot say where it was. So every loop in the user's code is made to look at
 * the clock, and an endless one throws from its own line. No line moves.
 */
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { LOOP_GUARD } from "./protocol.ts";

export function guardLoops(code: string): string {
  const insertions: { at: number; text: string }[] = [];
  let isSound = true;
  javascriptLanguage.parser.parse(code).iterate({
    enter({ name, type, node }) {
      if (type.isError) isSound = false;
      if (name !== "ForStatement" && name !== "WhileStatement" && name !== "DoStatement") return;
      const body = node.getChild("Statement") ?? node.getChild(";");
      if (body) insertions.push({ at: body.from, text: `{${LOOP_GUARD}();` }, { at: body.to, text: "}" });
    },
  });
  // Code that does not parse is left for the browser to explain.
  if (!isSound) return code;
  insertions.sort((a, b) => a.at - b.at);
  const pieces = insertions.map(({ at, text }, index) => code.slice(insertions[index - 1]?.at ?? 0, at) + text);
  return pieces.join("") + code.slice(insertions.at(-1)?.at ?? 0);
}
