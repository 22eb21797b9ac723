// Keeps people's own words as they typed them. Views put each name in a <bdi>, or list it in
// `data-names`, but a sentence is one plain string. This finds the names in those sentences, so that
// page translation leaves them alone and a right-to-left name cannot turn round what is beside it.

const AS_TYPED = "bdi, pre, code, textarea, .changes, .face";
const SET_APART = "bdi, [dir], textarea, svg";
const RIGHT_TO_LEFT = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]";
const RIGHT_TO_LEFT_RUN = `${RIGHT_TO_LEFT}(?:[^A-Za-z.:!?"“”·\\n]{0,12}?${RIGHT_TO_LEFT})*`;
const IN_A_WORD = "[\\p{L}\\p{M}\\p{N}]";

let last = { source: "", pattern: null };

function namesIn(page) {
  const shown = [...page.querySelectorAll("bdi")].map((each) => each.textContent);
  const listed = [...page.querySelectorAll("[data-names]")].map((each) => each.dataset.names);
  const names = new Set([...shown, ...listed.join("\n").split("\n")].map((name) => name.trim()));
  names.delete("You"); // which is part of its sentence
  return [...names].filter((name) => /\p{L}/u.test(name) && name.length <= 100);
}

function patternFor(names) {
  const longestFirst = names.sort((one, other) => other.length - one.length);
  const any = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const source = `((?<!${IN_A_WORD})(?:${any || "(?!)"})(?!${IN_A_WORD})|${RIGHT_TO_LEFT_RUN})`;
  if (source !== last.source) last = { source, pattern: new RegExp(source, "u") };
  return last.pattern;
}

function marked(name) {
  const element = document.createElement("a-name");
  return Object.assign(element, { textContent: name, dir: "auto", translate: false });
}

export function markNames(page) {
  const pattern = patternFor(namesIn(page));
  for (const each of page.querySelectorAll(AS_TYPED)) each.translate = false;
  const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data }) => pattern.test(data))) {
    const parent = text.parentElement;
    if (parent?.matches("option")) parent.translate = false;
    else if (!parent?.closest(SET_APART)) {
      // It stays one thing, for a parent that lays out its children.
      const phrase = document.createElement("a-phrase");
      phrase.append(...text.data.split(pattern).map((part, n) => (n % 2 ? marked(part) : part)));
      phrase.normalize();
      text.replaceWith(phrase);
    }
  }
}
