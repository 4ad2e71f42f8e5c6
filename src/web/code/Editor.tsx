import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Place } from "../../core/errors.ts";
import { clamp } from "../../core/tiles.ts";
import type { Language } from "../../guests/code.ts";
import "./code.css";

const COLORS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--ghost-1)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--ghost-3)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--ghost-2)" },
  { tag: tags.comment, color: "var(--dim)", fontStyle: "italic" },
]);

const THEME = EditorView.theme(
  {
    "&": { height: "100%" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
    ".cm-gutters": { background: "var(--panel)", color: "var(--dim)", border: "none" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#ffffff0c" },
    ".cm-lintRange-error": { backgroundColor: "#ff858530" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "var(--line)" },
  },
  { dark: true },
);

interface EditorProps {
  readonly code: string;
  /** It is read once. */
  readonly language: Language;
  /** Its line is marked, and the cursor goes there. */
  readonly fault: { readonly message: string; readonly place?: Place } | null | undefined;
  onChange(code: string): void;
  onRun(): void;
}

export function Editor(props: EditorProps): JSX.Element {
  const { code, fault } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const run = (): boolean => {
      latest.current.onRun();
      return true;
    };
    const view = new EditorView({
      parent: parent.current as HTMLElement,
      doc: code,
      extensions: [
        basicSetup,
        Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
        keymap.of([indentWithTab]),
        props.language === "python" ? [python(), indentUnit.of("    ")] : javascript(),
        syntaxHighlighting(COLORS),
        THEME,
        lintGutter(),
        // The page opens a dropped file. CodeMirror would also paste its text into the code that is open.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
        // Nothing can hide past the right edge in code that someone is asked to read before it runs.
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Code", "aria-describedby": "editor-keys", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  // Another tab may have changed the same draft.
  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    if (view.state.doc.toString() !== code)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
  }, [code]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const marks: Diagnostic[] = [];
    if (fault?.place) {
      const { from, to, text } = view.state.doc.line(clamp(fault.place.line, 1, view.state.doc.lines));
      const anchor = Math.min(to, from + Math.max(0, (fault.place.column ?? 1) - 1));
      marks.push({ from: to - text.trimStart().length, to, severity: "error", message: fault.message });
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: 60 }),
      });
    }
    view.dispatch(setDiagnostics(view.state, marks));
  }, [fault]);

  return <div class="code-editor" ref={parent} />;
}
