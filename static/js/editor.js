// CodeMirror, for the Workshop. It shows what Python says, and tells Python what was typed.

import { autocompletion } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import {
  HighlightStyle,
  indentService,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorSelection } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { diagnostics, hangingIndents, lineAt, lineMarks, theme } from "./editor-marks.js";
import { noteKey } from "./editor-notes.js";
import { restorePlace } from "./places.js";

const marks = new Compartment();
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

function listen({ docChanged, selectionSet }) {
  const isTyped = docChanged && !isPythonTyping;
  // Python answers with changes of its own, which must wait until this one is over.
  queueMicrotask(() => {
    const { doc, selection } = view.state;
    if (isTyped) tell("edit", doc.toString());
    if (selectionSet || docChanged) tell("cursor", String(doc.lineAt(selection.main.head).number));
  });
}

// A step of the log answers the focus as it does a tap.
addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-on-focus]:focus-visible"))
    queueMicrotask(() => tell(target.dataset.do, target.value));
});

// Fixes appear under the editor and make it shorter, which must not hide the line being typed.
const resizes = new ResizeObserver(() => {
  if (view.hasFocus)
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
});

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
      noteKey,
      marks.of([]),
      EditorView.lineWrapping,
      hangingIndents,
      EditorView.contentAttributes.of({
        "aria-label": "The rules. Tab moves a line right. To leave, press Escape and then Tab.",
        autocapitalize: "off",
        tabindex: "0",
        translate: "no",
      }),
      EditorView.updateListener.of(listen),
    ],
  });
  resizes.disconnect();
  resizes.observe(host);
}

// The Undo button and the Undo key share one history, so neither brings back what the other undid.
function undoTo(text) {
  let undoing;
  undo({ state: view.state, dispatch: (transaction) => (undoing = transaction) });
  const isSame = undoing?.newDoc.toString() === text;
  if (isSame) view.dispatch(undoing);
  return isSame;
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
  view.dispatch({
    changes: { from, to: old.length - tail, insert },
    selection: { anchor },
    scrollIntoView: true,
    annotations: wanted.takes_the_keys ? isolateHistory.of("full") : [],
  });
}

export function show(json) {
  const last = wanted;
  wanted = JSON.parse(json);
  const host = document.getElementById("editor");
  if (!host) return;
  if (!host.shadowRoot || wanted.game !== last?.game) mount(host);
  if (view.state.doc.toString() !== wanted.text) {
    isPythonTyping = true;
    if (!undoTo(wanted.text)) retype(wanted.text);
    isPythonTyping = false;
  }

  const { state } = view;
  view.dispatch(setDiagnostics(state, diagnostics(state, wanted)), {
    effects: marks.reconfigure(lineMarks(state, wanted)),
  });
  if (wanted.causes.length && String(wanted.causes) !== String(last?.causes)) {
    const [top, foot] = [wanted.causes[0], wanted.causes.at(-1)].map((row) => lineAt(state, row));
    view.dispatch({ effects: EditorView.scrollIntoView(EditorSelection.range(top.from, foot.to)) });
    document.querySelector("#log [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }
  if (wanted.go_to) {
    view.dispatch({ selection: { anchor: lineAt(state, wanted.go_to).to }, scrollIntoView: true });
    view.focus();
  } else if (wanted.takes_the_keys && matchMedia("(any-pointer: fine)").matches) {
    view.focus(); // on a tablet, this would cover the change with a keyboard
  }
  restorePlace();
}
