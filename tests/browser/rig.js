// Runs in the page before the app does.

// Loaded dice: the faces that the app will throw next. They go into the dice themselves and not
// into the browser's randomness, so a shuffle or a new key cannot use one up.
window.loadedDice = [];
const LOAD_THE_DICE = `
from js import loadedDice
from thunderpig.core.dice import _LIVE

fair = _LIVE.choice
_LIVE.choice = lambda die: loadedDice.shift() if loadedDice.length else fair(die)
`;
// PyScript sends this just before it runs the app.
addEventListener("py:ready", () => {
  const { python } = window.thunderpig;
  python.runPython(LOAD_THE_DICE, { globals: python.toPy({}) });
});

// A test can hurry the app's pauses, so that a whole game takes seconds.
const later = window.setTimeout;
window.haste = 1;
window.setTimeout = (work, wait = 0, ...rest) => later(work, wait / window.haste, ...rest);
