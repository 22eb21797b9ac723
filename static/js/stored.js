// Sifts localStorage for Python, which would pay for every key that crossed over to it.
// Each answer is one JSON text.

const keysFrom = (start) => Object.keys(localStorage).filter((key) => key.startsWith(start));

window.thunderpig.stored = {
  names: (start) => JSON.stringify(keysFrom(start)),

  search(start, pattern) {
    const wanted = new RegExp(pattern);
    const found = {};
    for (const key of keysFrom(start)) {
      const hit = wanted.exec(localStorage.getItem(key) ?? "");
      if (hit) found[key] = hit[1] ?? "";
    }
    return JSON.stringify(found);
  },
};
