// The progress bar, and what to say when the start goes wrong.

import { restart } from "./offline.js";

const PATIENCE_MS = 15000;
const PAINT_MS = 250;
const WORKING = "Getting the dice out…";
const STALLED = "This is taking too long. Check the network, then try again.";

const parsed = new Promise((done) => document.addEventListener("DOMContentLoaded", done));
const byId = (id) => document.getElementById(id);
let paintedAt = -PAINT_MS;
let watchdog;
let hasEnded = false;

export const whenParsed = (work) => parsed.then(work);

function show(text, isProblem, share) {
  whenParsed(() => {
    if (!byId("loading")) return;
    byId("loading").hidden = false;
    byId("loading").className = isProblem ? "problem" : "";
    if (byId("loading-text").textContent !== text) byId("loading-text").textContent = text;
    byId("loading-progress").hidden = isProblem;
    byId("loading-progress").value = share;
    byId("loading-retry").hidden = !isProblem;
    byId("loading-retry").onclick = restart;
  });
}

// A stall is not the end: if the download comes back to life, so does the bar.
export function progress(share) {
  if (hasEnded) return;
  // Painting the bar for every packet would take time from the start itself.
  if (performance.now() - paintedAt < PAINT_MS) return;
  paintedAt = performance.now();
  show(WORKING, false, share);
  clearTimeout(watchdog);
  watchdog = setTimeout(() => show(STALLED, true, share), PATIENCE_MS);
}

export function fail(text) {
  if (hasEnded) return;
  hasEnded = true;
  clearTimeout(watchdog);
  show(text, true, 0);
}

export function finish() {
  hasEnded = true;
  clearTimeout(watchdog);
  byId("loading").remove();
}
