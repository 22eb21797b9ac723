// Lays one screen out at many sizes, and says what is wrong at each. The screen is in a frame,
// since a frame can be resized and measured at once, without waiting for the browser to paint.

const SLACK = 2; // pixels
// Each of these is one picture. Whatever lies on top of something else inside it is meant to.
const WHOLE =
  "svg, input, select, textarea, progress, meter, .squares, .face, .token, .track, .playing-card, .course, .chart .marks, .preview, #editor";
const IGNORED = ".unseen, .clouds, .flash, .round .label, .cursor";
// These are laid over one another on purpose.
const HEAPS = ".to-draw, .turned-up, .backs, .stack > span, .picture";
// These may end in an ellipsis or scroll sideways. A name at a table never may.
const MAY_BE_CUT = "#bar h1, .box small, .tally, .event, .worded, .lane-name, #saves h2";
const MAY_SCROLL_SIDEWAYS = "pre, .upright, .scrolls, .body:has(#numbers)";
const MAIN_BUTTON =
  "#lift, #pass-on, #again, #end-round, #roll, #tray .options > :first-child, #face-pad > button, #done";

const frame = document.querySelector("iframe");
const page = frame.contentDocument;
const styleOf = (element) => frame.contentWindow.getComputedStyle(element);
const isPast = (box, edge, axis) =>
  axis === "x"
    ? box.left < edge.left - SLACK || box.right > edge.right + SLACK
    : box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK;

function shared(a, b) {
  const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
  const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
  return right - left > SLACK && bottom - top > SLACK ? { left, right, top, bottom } : null;
}

function nameOf(node) {
  const element = node.nodeType === Node.TEXT_NODE ? node.parentElement : node;
  const own = element.classList[0] ? `.${element.classList[0]}` : element.localName;
  return `${own} in #${element.closest("[id]").id.replace(/-?\d+$/, "")}`;
}

// A line's box is taller than its letters.
function linesOf(text) {
  const range = page.createRange();
  range.selectNodeContents(text);
  return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 5,
    bottom: bottom - height / 5,
  }));
}

// Each line of text, picture and button, with what surrounds it: the nearest `card` that has a
// border, the `windows` that clip or scroll it, and its `layer`, if it stays put as the page scrolls.
function* marksIn(element, around) {
  if (element.matches(IGNORED)) return;
  const style = styleOf(element);
  if (style.display === "none" || style.visibility === "hidden" || style.clipPath === "inset(50%)")
    return;
  const box = element.getBoundingClientRect();
  const isWhole = element.matches(WHOLE);
  const isCard = style.borderRightWidth !== "0px" && style.display !== "inline";
  if (style.position === "sticky")
    around = { ...around, layer: element.closest("thead") ?? element };
  if ((isWhole || isCard) && box.width) yield { node: element, box, ...around };
  if (isWhole) return;
  if (isCard) around = { ...around, card: box };
  if (style.overflowX !== "visible") {
    const scrolls = style.overflowY === "auto";
    around = { ...around, card: null, windows: [{ element, box, scrolls }, ...around.windows] };
  }
  for (const node of element.childNodes) {
    if (node.nodeType === Node.ELEMENT_NODE) yield* marksIn(node, around);
    else if (node.nodeType === Node.TEXT_NODE && node.data.trim()) {
      for (const line of linesOf(node)) yield { node, box: line, ...around };
    }
  }
}

function misfit({ node, box, card, windows: [nearest] }, screen) {
  if (nearest && node.parentElement.closest(MAY_BE_CUT)) return null;
  if (nearest?.element.matches(MAY_SCROLL_SIDEWAYS)) return null;
  if (
    nearest &&
    !nearest.scrolls &&
    (isPast(box, nearest.box, "x") || isPast(box, nearest.box, "y"))
  )
    return "is cut";
  if (isPast(box, nearest?.box ?? screen, "x")) return "hangs off the side";
  if (node.parentElement.matches(".crown")) return null; // it may poke out of the top
  if (card && (isPast(box, card, "x") || isPast(box, card, "y"))) return "spills out of its box";
  return null;
}

function mayOverlap(a, b) {
  if (
    a.layer !== b.layer ||
    a.node.contains(b.node) ||
    b.node.contains(a.node) ||
    a.node === b.node
  )
    return true;
  const isCrowned = (crown, face) =>
    crown.parentElement.matches(".crown") && face.matches?.(".face");
  if (isCrowned(a.node, b.node) || isCrowned(b.node, a.node)) return true;
  return a.node.parentElement.closest(HEAPS)?.contains(b.node);
}

const isPage = ({ element }) => element.matches(".table, .pane");
const clipped = (box, windows) =>
  windows.reduce((part, each) => part && shared(part, each.box), box);

// Within a table or a pane all of it counts, however far down. Otherwise, only what shows.
function doMeet(a, b) {
  if (a.windows.find(isPage) === b.windows.find(isPage)) return true;
  return clipped(a.box, [...a.windows, b, ...b.windows]);
}

function* overlaps(marks) {
  const inSight = marks
    .map((mark) => ({
      ...mark,
      box: clipped(
        mark.box,
        mark.windows.filter((each) => !isPage(each)),
      ),
    }))
    .filter((mark) => mark.box)
    .sort((a, b) => a.box.top - b.box.top);
  for (const [place, a] of inSight.entries()) {
    for (let next = place + 1; inSight[next]?.box.top < a.box.bottom; next++) {
      const b = inSight[next];
      if (shared(a.box, b.box) && doMeet(a, b) && !mayOverlap(a, b))
        yield `${nameOf(a.node)} overlaps ${nameOf(b.node)}`;
    }
  }
}

// All of it is on the screen without scrolling, and nothing lies on top of it.
function isInView(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const edge = 2 * SLACK; // the box of the next line of text can reach past SLACK
  return [top + edge, bottom - edge].every((y) =>
    element.contains(page.elementFromPoint((left + right) / 2, y)),
  );
}

// It may once the game is over, and on a table so small that it could not be played if it fitted.
function mayBoardScroll() {
  const table = page.querySelector(".table");
  return (
    !table || page.getElementById("again") || Math.max(table.offsetWidth, table.offsetHeight) < 528
  );
}

function* faults(width) {
  const top = page.querySelector("dialog") ?? page.getElementById("app");
  const marks = [...marksIn(top, { windows: [] })];
  for (const mark of marks) {
    const wrong = misfit(mark, { left: 0, right: width });
    if (wrong) yield `${nameOf(mark.node)} ${wrong}`;
  }
  yield* overlaps(marks);
  const shown = (selector) =>
    [...top.querySelectorAll(selector)].filter((each) => each.offsetWidth);
  const board = mayBoardScroll() ? [] : shown("#stage .squares");
  for (const each of [...shown(MAIN_BUTTON).slice(0, 1), ...shown("#headline"), ...board]) {
    if (!isInView(each)) yield `${nameOf(each)} is not in view`;
  }
  for (const row of shown("#bar nav, #tabs, #helpers, #twists, #table-tools, #advice > header")) {
    const boxes = [...row.children]
      .filter((each) => each.offsetWidth)
      .map((each) => each.getBoundingClientRect());
    if (boxes.some((each) => each.top >= boxes[0].bottom - SLACK)) yield `${nameOf(row)} wraps`;
  }
}

window.resize = (width, height) => {
  Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
  frame.getBoundingClientRect();
};

window.show = async (html, theme) => {
  page.documentElement.dataset.theme = theme;
  page.getElementById("app").innerHTML = html;
  page.querySelector("dialog")?.close();
  page.querySelector("dialog")?.showModal();
  await Promise.all([...page.fonts].map((font) => font.load()));
};

// Each fault, with the sizes at which it shows.
window.sweep = (sizes) => {
  const found = {};
  for (const [width, height] of sizes) {
    window.resize(width, height);
    for (const fault of new Set(faults(width))) {
      found[fault] = [...(found[fault] ?? []), `${width}x${height}`];
    }
  }
  return found;
};

// For each height of page, whether each board is in more than one piece.
window.boardsCut = (heights) => {
  window.resize(703, 1000); // 186 mm
  return heights.map((height) => {
    page.body.style.cssText = `height: ${height}mm; columns: 186mm; column-fill: auto`;
    return [...page.querySelectorAll(".board")].map((board) => board.getClientRects().length > 1);
  });
};
