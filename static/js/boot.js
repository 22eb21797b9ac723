// Starts Python. It is inlined in the page, so it can explain a failure whatever else is missing.

import oldest from "../oldest-browsers.json";
import { BadDownload, inflated, startDownloads } from "./downloads.js";
import { fail, finish, progress, whenParsed } from "./loading.js";
import { keepForOffline, offline, restart } from "./offline.js";
import { server, thisPage } from "./sources.js";
import { dress, dressAsSaved } from "./theme.js";

const { chrome, firefox, safari } = oldest;
const BROWSERS = `Chrome or Edge ${chrome}, Firefox ${firefox}, Safari ${safari}, or anything newer`;
// The newest things that the layout relies on. docs/browsers.md says which browser needs which.
const STYLES = "selector(:has(*)) and (grid-template-rows: subgrid) and (zoom: 1)";
const root = document.documentElement;
const { assets, isOneFile } = JSON.parse(document.getElementById("edition").textContent);
const source = isOneFile ? thisPage(assets) : server(assets);

function whatIsLacking() {
  if (typeof WebAssembly !== "object") {
    return `Thunderpig needs WebAssembly, which this browser has switched off or lacks. Ask whoever
      looks after this device to switch it on, or use ${BROWSERS}.`;
  }
  if (typeof DecompressionStream !== "function") {
    return `This browser is too old for Thunderpig. Use ${BROWSERS}.`;
  }
  return null;
}

// It still starts, since the browser may hold a class's work.
function warnOfOldStyles() {
  const detail = { name: "old-browser", value: BROWSERS };
  if (!CSS.supports(STYLES)) dispatchEvent(new CustomEvent("thunderpig:action", { detail }));
}

function explain(error) {
  console.error(error);
  fail(
    error instanceof BadDownload
      ? `Part of Thunderpig (${error.message}) is missing or cut short. ${source.remedy}`
      : `Thunderpig could not start. Try again. If that does not help, use ${BROWSERS}.`,
  );
}

// A link needs no help to be kept. A button pressed before Python is ready is pressed again after.
function keepEarlyClick() {
  let action = null;
  const remember = (event) => {
    const pressed = event.target.closest("a, [data-do]");
    if (pressed) action = pressed.dataset.do;
  };
  addEventListener("click", remember);
  return () => {
    removeEventListener("click", remember);
    if (action) document.querySelector(`[data-do="${action}"]`)?.click();
  };
}

// The page arrives with the home page drawn. Any other room has only the progress bar to show.
function markWhetherHome() {
  root.toggleAttribute("data-away", location.hash.length > 2);
}

// Only the Workshop pays for the editor. Until it has loaded, the latest thing to show is kept.
function lazyEditor() {
  let editor;
  let isLoading = false;
  let latest;
  return (json) => {
    latest = json;
    editor?.show(json);
    if (isLoading) return;
    isLoading = true;
    source.load("editor.js").then(
      (loaded) => {
        editor = loaded;
        editor.show(latest);
      },
      () => {
        const host = document.getElementById("editor");
        if (host) host.textContent = "The editor did not load. Check the network, then reload.";
      },
    );
  };
}

// Puts a Python library that has an archive of its own on sys.path. After a failure the import
// fails, which Python explains, and the next call tries again.
const libraries = new Set();
async function fetchLibrary(name) {
  if (libraries.has(name)) return;
  const { python } = window.thunderpig;
  const zip = await source.open(`${name}.bin`).then(inflated).catch(console.warn);
  if (!zip) return;
  python.FS.writeFile(`/${name}.zip`, zip, { canOwn: true });
  python.pyimport("sys").path.append(`/${name}.zip`);
  libraries.add(name);
}

async function start() {
  const replayClick = keepEarlyClick();
  const downloads = startDownloads(assets, source.open, (share) => progress(0.9 * share));

  window.thunderpig = {
    downloads,
    dress,
    edit: lazyEditor(),
    fetchLibrary,
    hasStarted: false, // it is ready only once the first room has its code as well
    isOneFile,
    licences: source.licences,
    load: source.load,
    offline,
    open: source.open,
    restart,
    ready() {
      finish();
      root.setAttribute("data-ready", "");
      replayClick();
      warnOfOldStyles();
      if (!isOneFile) keepForOffline();
    },
  };
  // PyScript only logs an error in main.py, and then says that it is done.
  addEventListener("py:done", () => window.thunderpig.hasStarted || explain(new Error("main.py")));
  await Promise.all([
    ...Object.values(downloads),
    source.load("interpreter.js").then(({ loadPyodide }) => loadPyodide()),
    whenParsed(() => source.load("pyscript.js")),
  ]);
}

dressAsSaved();
markWhetherHome();
addEventListener("hashchange", markWhetherHome);
const lacking = whatIsLacking();
if (lacking) {
  fail(lacking);
} else {
  progress(0);
  start().catch(explain);
}
