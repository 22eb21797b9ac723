// Runs in the page before the app does.

// Loaded dice. Python makes a face of a six-sided die from the top three bits of one random byte.
const fair = crypto.getRandomValues.bind(crypto);
window.loadedDice = [];
crypto.getRandomValues = (bytes) =>
  bytes.length === 1 && window.loadedDice.length
    ? bytes.fill((window.loadedDice.shift() - 1) << 5)
    : fair(bytes);

// A test can hurry the app's pauses, so that a whole game takes seconds.
const later = window.setTimeout;
window.haste = 1;
window.setTimeout = (work, wait = 0, ...rest) => later(work, wait / window.haste, ...rest);
