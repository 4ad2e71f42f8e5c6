/**
 * Wraps CodeMirror as a component, for the pages where users write Python or JavaScript. It marks the line of an error,
 * and remembers each document's cursor and undo history.
 */

import { historyField, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, Prec, type StateEffect, Transaction } from "@codemirror/state";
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
    ".cm-tooltip": { background: "var(--raised)", border: "1px solid var(--line)" },
    ".cm-completionDetail": { color: "var(--dim)", fontStyle: "normal" },
    ".cm-completionInfo": { fontFamily: "system-ui, sans-serif" },
    // With no room beside the list, a member's description goes under it and not over it.
    ".cm-completionInfo.cm-completionInfo-left-narrow, .cm-completionInfo.cm-completionInfo-right-narrow": {
      position: "static",
    },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--line)" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "var(--line)" },
  },
  { dark: true },
);

interface EditorProps {
  readonly code: string;
  /** The language is read once, when the editor opens. */
  readonly language: Language;
  /** An error to show. The cursor goes to its line, which is marked unless the message is empty. */
  readonly fault: { readonly message: string; readonly place?: Place } | null | undefined;
  /** What a screen reader calls the editor. */
  readonly label?: string;
  /** Names the document, so that the cursor, the scrolling and Undo are as they were left when it is next opened. */
  readonly documentId?: string;
  /** A further CodeMirror extension, such as completion. It is read once, when the editor opens. */
  readonly extension?: Extension;
  onChange(code: string): void;
  /** This is called on Ctrl+Enter or ⌘Enter. */
  onRun(): void;
}

/** The state that a closed editor keeps, besides its text and selection. */
const KEPT_FIELDS = { history: historyField };

/** What each document's editor held when it was closed, by `documentId`. */
const closedEditors = new Map<string, { readonly json: unknown; readonly scroll: StateEffect<unknown> }>();

export function Editor(props: EditorProps): JSX.Element {
  const { code, fault } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const latestProps = useRef(props);
  latestProps.current = props;

  useLayoutEffect(() => {
    const run = (): boolean => {
      latestProps.current.onRun();
      return true;
    };
    const { documentId, label = "Code" } = props;
    const extensions = [
      basicSetup,
      Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
      keymap.of([indentWithTab]),
      props.language === "python" ? [python(), indentUnit.of("    ")] : javascript(),
      syntaxHighlighting(COLORS),
      THEME,
      lintGutter(),
      props.extension ?? [],
      // The page opens a dropped file. CodeMirror would also paste its text into the code that is open.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      // Lines wrap, so that nothing can hide past the right edge in shared code that a user reads before running it.
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "editor-keys", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isFromPage = transactions.some((each) => each.annotation(Transaction.remote));
        if (docChanged && !isFromPage) latestProps.current.onChange(state.doc.toString());
      }),
    ];
    const closed = documentId === undefined ? undefined : closedEditors.get(documentId);
    const view = new EditorView({
      parent: parent.current as HTMLElement,
      state: closed
        ? EditorState.fromJSON(closed.json, { extensions }, KEPT_FIELDS)
        : EditorState.create({ doc: code, extensions }),
      scrollTo: closed?.scroll,
    });
    editor.current = view;
    return () => {
      if (documentId !== undefined) {
        closedEditors.set(documentId, { json: view.state.toJSON(KEPT_FIELDS), scroll: view.scrollSnapshot() });
      }
      view.destroy();
    };
  }, []);

  // The page may bring new text, for example when another tab has changed the same document.
  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    if (view.state.doc.toString() === code) return;
    const changes = { from: 0, to: view.state.doc.length, insert: code };
    view.dispatch({ changes, annotations: Transaction.remote.of(true) });
  }, [code]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const diagnostics: Diagnostic[] = [];
    if (fault?.place) {
      const { from, to, text } = view.state.doc.line(clamp(fault.place.line, 1, view.state.doc.lines));
      const anchor = Math.min(to, from + Math.max(0, (fault.place.column ?? 1) - 1));
      const afterIndent = to - text.trimStart().length;
      if (fault.message) diagnostics.push({ from: afterIndent, to, severity: "error", message: fault.message });
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: 60 }),
      });
    }
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [fault]);

  return <div class="code-editor" ref={parent} />;
}
