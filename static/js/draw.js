// Patches the page to match some HTML, keeping focus, scroll positions and running animations.

import { Idiomorph } from "idiomorph";
import { markNames } from "./names.js";

const app = document.getElementById("app");
const isField = (node) => node.matches?.("input, select, textarea, form");

// A translated page never equals what is wanted. What has not changed must keep its translation.
const drawnAs = new WeakMap();
function isOnlyTranslated(old, wanted) {
  const html = document.documentElement.lang === "en" ? null : wanted.outerHTML;
  const was = drawnAs.get(old);
  if (html || was) drawnAs.set(old, html);
  return !!html && html === was;
}

const callbacks = {
  // Most of a table is as it was. A field's live value is not part of what makes nodes equal.
  beforeNodeMorphed: (old, wanted) =>
    old.id !== "editor" &&
    (isField(old) || !(isOnlyTranslated(old, wanted) || old.isEqualNode(wanted))),
  beforeAttributeUpdated: (name, node) => !(name === "open" && node.matches("dialog")),
};

window.thunderpig.draw = (html) => {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  markNames(wanted.content);
  // Closing it first hands focus back to the button that opened it.
  if (!wanted.content.querySelector("dialog")) app.querySelector("dialog")?.close();
  const isTyping = document.activeElement?.matches("[type=text], [type=number], textarea");
  const wasFromTheTop = app.querySelector("[data-from-the-top]");
  Idiomorph.morph(app, [...wanted.content.childNodes], {
    morphStyle: "innerHTML",
    ignoreActiveValue: isTyping,
    callbacks,
  });
  // A table that was scrolled down goes back up as a match starts or ends.
  if (!wasFromTheTop) app.querySelector("[data-from-the-top]")?.scrollTo(0, 0);
  app.querySelector("dialog:not([open])")?.showModal();
};

// A table scrolls by itself, and the next room's may be the same element.
window.thunderpig.toTheTop = () => {
  for (const each of [window, ...app.querySelectorAll(".table")]) each.scrollTo(0, 0);
};
