// Ctrl+/ turns the selected lines into notes, and notes back into rules.

import { isolateHistory } from "@codemirror/commands";
import { Prec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const NOTE = /^(\s*)(note\b:? ?(?:\(not understood\) )?|# ?)/i;

function selectedLines({ doc, selection }) {
  const { from, to } = selection.main;
  // A selection that ends at the very start of a line has none of that line in it.
  const last = doc.lineAt(Math.max(from, to - 1)).number;
  const lines = [];
  for (let number = doc.lineAt(from).number; number <= last; number += 1)
    lines.push(doc.line(number));
  return lines.filter(({ text }) => text.trim());
}

function toggleNotes(view) {
  const lines = selectedLines(view.state);
  const areNotes = lines.every(({ text }) => NOTE.test(text));
  const changes = lines.map(({ from, text }) => {
    const start = from + text.search(/\S/);
    // A note among rules gets a second mark, so that it is still a note when they come back.
    return areNotes
      ? { from: start, to: from + text.match(NOTE)[0].length }
      : { from: start, insert: "note: " };
  });
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}

// The key is known by its place as well, since many keyboards have no key that types a slash alone.
export const noteKey = Prec.highest(
  EditorView.domEventHandlers({
    keydown(event, view) {
      const isSlash = ["Slash", "NumpadDivide"].includes(event.code) || event.key === "/";
      const isWanted = isSlash && (event.ctrlKey || event.metaKey) && !event.altKey;
      if (isWanted) toggleNotes(view);
      return isWanted;
    },
  }),
);
