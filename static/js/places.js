// The tutorial and the reference open where their reader left them, even after a reload.

const GUIDES = "#tutorial-pane, #reference-pane";
const places = new Map();
let open;

const keyOf = (pane) => `thunderpig:place:${pane.id}`;

// Storage may be blocked, and then a place lasts only until the reload.
function quietly(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

function remember({ target }) {
  const pane = target.closest?.(GUIDES);
  if (!pane?.clientHeight) return;
  places.set(pane.id, pane.scrollTop);
  quietly(() => sessionStorage.setItem(keyOf(pane), pane.scrollTop));
}
addEventListener("scroll", remember, true);
// A scroll is heard of a frame later, and by then a button in the guide may have closed it.
addEventListener("pointerdown", remember, true);

export function restorePlace() {
  const pane = document.querySelector(GUIDES);
  const shown = pane?.clientHeight ? pane : null;
  if (shown && shown !== open)
    shown.scrollTop = places.get(shown.id) ?? quietly(() => sessionStorage.getItem(keyOf(shown)));
  open = shown;
}
