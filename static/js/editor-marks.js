// How the editor looks, and the marks that Python asks for on its lines.

import { countColumn, RangeSet } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, lineNumberMarkers } from "@codemirror/view";

// In ems: a space with its word spacing, and how much further right a wrapped row starts.
const SPACE = 0.4;
const HANG = 0.8;
const DEEPEST_HANG = 20;

export const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--card)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "1.05rem / 1.5 var(--text)", wordSpacing: "0.12em" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--soft)", border: "0" },
  ".playing": {
    background: "color-mix(in srgb, var(--gold) 13%, transparent)",
    boxShadow: "inset 0.2rem 0 var(--ink)",
  },
  ".cause": {
    background: "color-mix(in srgb, var(--lab) 16%, transparent)",
    boxShadow: "inset 0.35rem 0 var(--lab)",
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
  ".cm-lintRange-warning": {
    background: "none",
    textDecorationLine: "underline",
    textDecorationStyle: "dotted",
    textDecorationColor: "var(--warning)",
    textDecorationThickness: "3px",
    textUnderlineOffset: "3px",
  },
  ".cm-lineNumbers .cm-gutterElement": { position: "relative", paddingLeft: "1.35rem" },
  ".mistake::before, .warning::before": {
    position: "absolute",
    inset: "0.22rem auto auto 0.15rem",
    width: "1.1rem",
    color: "var(--on-colour)",
    font: "700 0.8rem / 1.1rem var(--text)",
    textAlign: "center",
  },
  ".mistake::before": { content: '"×"', borderRadius: "50%", background: "var(--problem)" },
  ".warning::before": { content: '"!"', clipPath: "var(--triangle)", background: "var(--warning)" },
});

export const lineAt = ({ doc }, number) => doc.line(Math.max(1, Math.min(number, doc.lines)));

export function diagnostics(state, { mistakes, warnings }) {
  const underline =
    (severity) =>
    ([number, column, message]) => {
      const line = lineAt(state, number);
      const start = Math.max(column - 1, line.text.search(/\S|$/));
      const from = Math.max(line.from, Math.min(line.from + start, line.to - 1));
      return { from, to: line.to, severity, message };
    };
  return [...mistakes.map(underline("error")), ...warnings.map(underline("warning"))];
}

class Sign extends GutterMarker {
  constructor(level) {
    super();
    this.elementClass = level;
  }
}
const MISTAKE = new Sign("mistake");
const WARNING = new Sign("warning");

export function lineMarks(state, { lit, causes, drawn, mistakes, warnings }) {
  const on = (rows, mark) => rows.map((row) => mark.range(lineAt(state, row).from));
  const look = (name) => Decoration.line({ class: name });
  const rowsOf = (remarks) => remarks.map(([row]) => row);
  const lines = [
    ...on(lit ? [lit] : [], look("playing")),
    ...on(causes, look("cause")),
    ...on(drawn, look("drawn")),
  ];
  const signs = [...on(rowsOf(mistakes), MISTAKE), ...on(rowsOf(warnings), WARNING)];
  return [
    EditorView.decorations.of(Decoration.set(lines, true)),
    lineNumberMarkers.of(RangeSet.of(signs, true)),
  ];
}

// Without this, the rest of a long line would start at the far left, where it looks like a heading.
export const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const hangs = [];
  for (let number = 1; number <= doc.lines; number += 1) {
    const { from, text } = doc.line(number);
    const indent = Math.min(countColumn(text, 4, text.search(/\S|$/)), DEEPEST_HANG);
    const width = `${(indent * SPACE + HANG).toFixed(1)}em`;
    const style = `padding-left: calc(6px + ${width}); text-indent: -${width}`;
    hangs.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(hangs);
});
