import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffect, useEffectEvent, useRef } from "react";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)" },
  { tag: tags.string, color: "var(--faster)" },
  { tag: tags.number, color: "var(--warning)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: [tags.definition(tags.className), tags.function(tags.definition(tags.variableName))], fontWeight: "600" },
]);

const theme = EditorView.theme({
  "&": { fontSize: "13px", maxHeight: "60vh" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.6" },
  ".cm-content": { minHeight: "var(--editor-height)", padding: "8px 0", caretColor: "var(--text)" },
  ".cm-gutters": { background: "transparent", border: "none", color: "var(--muted)", padding: "0 4px" },
  ".cm-placeholder": { color: "var(--muted)" },
});

interface Props {
  label: string;
  hint: string;
  value: string;
  tall?: boolean;
  onChange: (value: string) => void;
}

export function Editor({ label, hint, value, tall, onChange }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    const element = host.current;
    if (!element) return;
    // In a shadow root CodeMirror adopts a style sheet; outside one it adds a style tag, which the security policy refuses.
    const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
    const submit = () => (element.closest("form")?.requestSubmit(), true);
    const editor = new EditorView({
      root,
      parent: root,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        [pythonLanguage, indentUnit.of("    "), indentOnInput(), bracketMatching(), syntaxHighlighting(colours)],
        [history(), lineNumbers(), placeholder(hint), theme, EditorView.lineWrapping],
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some((each) => each.docChanged && !each.isUserEvent("set"))) changed(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label, hint]);
  useEffect(() => {
    const editor = view.current;
    if (editor && editor.state.doc.toString() !== value) {
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: value }, userEvent: "set" });
    }
  }, [value]);
  return (
    <div className="field">
      <span>{label}</span>
      <div ref={host} className={tall ? "editor tall" : "editor"} />
    </div>
  );
}
