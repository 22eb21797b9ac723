// CodeMirror, for the Workshop. It shows what Python says, and tells Python what was typed.

import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  HighlightStyle,
  indentService,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const lit = new Compartment();
let wanted;
let view;
let isPythonTyping = false;

const tell = (name, value) =>
  dispatchEvent(new CustomEvent("thunderpig:action", { detail: { name, value } }));

const language = StreamLanguage.define({
  token(stream) {
    if (stream.eatSpace()) return null;
    const isFirst = !stream.string.slice(0, stream.pos).trim();
    if (stream.match(/^#.*/) || (isFirst && stream.match(/^note\b.*/i))) return "comment";
    if (isFirst && stream.match(/^game\b(?! lasts).*/i)) return "heading";
    if (stream.match(/^["“”][^"“”]*["“”]?/)) return "string";
    if (stream.match(/^\d+s?/)) return "number";
    const word = stream.match(/^[\p{L}\p{M}\d_]+/u)?.[0].toLowerCase();
    if (!word) stream.next();
    if (wanted.names.includes(word)) return "variableName";
    return isFirst && wanted.keywords.includes(word) ? "keyword" : null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: [tags.keyword, tags.heading], color: "var(--lab)", fontWeight: "700" },
  { tag: tags.string, color: "var(--seat-2)" },
  { tag: tags.number, color: "var(--seat-3)", fontWeight: "700" },
  { tag: tags.variableName, color: "var(--seat-1)", fontWeight: "700" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--card)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "1.05rem / 1.5 var(--text)", wordSpacing: "0.12em" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--soft)", border: "0" },
  ".playing": {
    background: "color-mix(in srgb, var(--gold) 13%, transparent)",
    boxShadow: "inset 0.2rem 0 var(--ink)",
  },
  ".drawn": { font: "700 1em / 1.3 var(--even)", wordSpacing: "0" },
  ".cm-tooltip": { background: "var(--card)", border: "1px solid var(--edge)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--text)" },
  ".cm-lintRange-error": {
    background: "none",
    // WebKit drops the shorthand.
    textDecorationLine: "underline",
    textDecorationStyle: "wavy",
    textDecorationColor: "var(--problem)",
    textDecorationThickness: "2px",
  },
});

// A line after a colon moves right. Any other stays in line with the one above.
const indentation = indentService.of((context, position) => {
  const { text } = context.lineAt(position, -1);
  return context.lineIndent(position, -1) + (text.trimEnd().endsWith(":") ? 4 : 0);
});

function complete(context) {
  const typed = context.matchBefore(/[\p{L}_]{2,}/u);
  const line = context.state.doc.lineAt(context.pos).text;
  if ((!typed && !context.explicit) || /^\s*(note|game)\b|["#]/i.test(line)) return null;
  if (!view.hasFocus) return null;
  const isLineStart = line.trim() === (typed?.text ?? "");
  const phrases = isLineStart ? wanted.phrases : [...wanted.names, ...wanted.fragments];
  const start = typed?.text.toLowerCase() ?? "";
  const labels = phrases.filter((each) => each.startsWith(start) && each !== start);
  return {
    from: typed?.from ?? context.pos,
    options: labels.map((label) => ({ label })),
    filter: false,
  };
}

function listen({ docChanged, selectionSet, state }) {
  const isTyped = docChanged && !isPythonTyping;
  // Python answers with changes of its own, which must wait until this one is over.
  queueMicrotask(() => {
    if (selectionSet) tell("cursor", String(state.doc.lineAt(state.selection.main.head).number));
    if (isTyped) tell("edit", view.state.doc.toString());
  });
}

function mount(host) {
  view?.destroy();
  // In a shadow root, the editor's styles need no exception to the content security policy.
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  view = new EditorView({
    root,
    parent: root,
    doc: wanted.text,
    extensions: [
      lineNumbers(),
      history(),
      language,
      syntaxHighlighting(colours),
      theme,
      indentUnit.of("    "),
      indentation,
      // Nothing is picked for you, so Enter still starts a new line.
      autocompletion({ override: [complete], selectOnOpen: false, icons: false }),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      lit.of([]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "The rules. Tab moves a line right. To leave, press Escape and then Tab.",
        autocapitalize: "off",
        tabindex: "0",
      }),
      EditorView.updateListener.of(listen),
    ],
  });
}

// Changes only the part that differs, so that the cursor, the scroll and Undo all make sense.
function retype(text) {
  const old = view.state.doc.toString();
  let from = 0;
  let tail = 0;
  while (from < old.length && old[from] === text[from]) from += 1;
  while (
    tail < Math.min(old.length, text.length) - from &&
    old.at(-1 - tail) === text.at(-1 - tail)
  )
    tail += 1;
  const insert = text.slice(from, text.length - tail);
  const isNewText = from + tail < text.length / 3;
  const anchor = isNewText ? 0 : from + insert.trimEnd().length;
  isPythonTyping = true;
  view.dispatch({
    changes: { from, to: old.length - tail, insert },
    selection: { anchor },
    scrollIntoView: true,
  });
  isPythonTyping = false;
}

export function show(json) {
  const lastGame = wanted?.game;
  wanted = JSON.parse(json);
  const host = document.getElementById("editor");
  if (!host) return;
  if (!host.shadowRoot || wanted.game !== lastGame) mount(host);
  if (view.state.doc.toString() !== wanted.text) retype(wanted.text);

  const lineAt = (number) =>
    view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));
  const diagnostics = wanted.mistakes.map(([number, column, message]) => {
    const line = lineAt(number);
    const from = Math.max(line.from, Math.min(line.from + column - 1, line.to - 1));
    return { from, to: line.to, severity: "error", message };
  });
  const marks = wanted.lit
    ? [Decoration.line({ class: "playing" }).range(lineAt(wanted.lit).from)]
    : [];
  for (const row of wanted.drawn)
    marks.push(Decoration.line({ class: "drawn" }).range(lineAt(row).from));
  view.dispatch(setDiagnostics(view.state, diagnostics), {
    effects: lit.reconfigure(EditorView.decorations.of(Decoration.set(marks, true))),
  });
  if (wanted.go_to) {
    view.dispatch({ selection: { anchor: lineAt(wanted.go_to).to }, scrollIntoView: true });
    view.focus();
  }
}
