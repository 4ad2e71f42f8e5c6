/** Connects the app's own code completion, for Python and JavaScript, to the CodeMirror editor. */

import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { EditorState, type Extension } from "@codemirror/state";
import type { Language } from "../../../guests/code.ts";
import { membersAt } from "./members.ts";

/** Makes the editor offer an object's members after a dot. `references` gives the other files that declare types. */
export function memberCompletion(language: Language, references: () => readonly string[]): Extension {
  function autocomplete(context: CompletionContext): CompletionResult | null {
    const typed = context.matchBefore(/\.\w*/);
    if (!typed) return null;
    const from = typed.from + 1;
    const options = membersAt(language, context.state.doc.toString(), from, references()).map((member) => ({
      label: member.name,
      type: member.type.name === "function" ? "method" : "property",
      detail: member.signature,
      info: member.documentation || undefined,
    }));
    return { from, options, validFor: /^\w*$/ };
  }
  return EditorState.languageData.of(() => [{ autocomplete }]);
}
