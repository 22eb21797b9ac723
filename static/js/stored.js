// Sifts localStorage for Python, which would pay for every key that crossed over to it.
// Each answer is one JSON text. It also tells Python when another tab has written.

// One click may ask for keys many times. They are listed once, until it writes or is over.
const listed = new Map();

function keysFrom(start) {
  if (listed.size === 0) {
    listed.set("", Object.keys(localStorage));
    queueMicrotask(() => listed.clear());
  }
  if (!listed.has(start)) {
    const keys = listed.get("").filter((key) => key.startsWith(start));
    listed.set(start, keys);
  }
  return listed.get(start);
}

const sizeOf = (key) => key.length + (localStorage.getItem(key)?.length ?? 0);

window.thunderpig.stored = {
  write(key, value) {
    listed.clear();
    localStorage.setItem(key, value);
  },

  remove(key) {
    listed.clear();
    localStorage.removeItem(key);
  },

  names: (start) => JSON.stringify(keysFrom(start)),

  sizes: (start) =>
    JSON.stringify(Object.fromEntries(keysFrom(start).map((key) => [key, sizeOf(key)]))),

  search(start, pattern) {
    const wanted = new RegExp(pattern);
    const found = {};
    for (const key of keysFrom(start)) {
      const hit = wanted.exec(localStorage.getItem(key) ?? "");
      if (hit) found[key] = hit[1] ?? "";
    }
    return JSON.stringify(found);
  },

  weigh(start, pattern) {
    const wanted = new RegExp(pattern);
    const sizes = new Map();
    for (const key of keysFrom(start)) {
      const value = localStorage.getItem(key) ?? "";
      const part = wanted.exec(value)?.[1];
      if (part) sizes.set(part, (sizes.get(part) ?? 0) + key.length + value.length);
    }
    return JSON.stringify(Object.fromEntries(sizes));
  },

  tally(prefix) {
    const kinds = new Map();
    for (const key of keysFrom("")) {
      const kind = key.startsWith(prefix) ? key.slice(prefix.length).split(":")[0] : "";
      const [count, size] = kinds.get(kind) ?? [0, 0];
      kinds.set(kind, [count + 1, size + sizeOf(key)]);
    }
    return JSON.stringify(Object.fromEntries(kinds));
  },

  // Plain http has no way to ask, and a browser may say no. Saving goes on either way.
  persist() {
    navigator.storage?.persist().catch(() => {});
  },
};

// Our keys, apart from the marks that come and go within one action.
const NEWS = /^thunderpig:(?!opening:|trial$)/;
const BURST_MS = 40;
let waiting = null;

function passOnNews() {
  if (waiting === null) return;
  clearTimeout(waiting);
  waiting = null;
  dispatchEvent(new Event("thunderpig:stored"));
}

// A restore writes hundreds of keys, and each is an event. Clearing storage names no key.
addEventListener("storage", ({ key }) => {
  if (key === null || NEWS.test(key)) waiting ??= setTimeout(passOnNews, BURST_MS);
});
// These come before a click or an edit, which therefore meets a page that is up to date.
for (const name of ["pointerdown", "keydown", "focus"]) addEventListener(name, passOnNews, true);
