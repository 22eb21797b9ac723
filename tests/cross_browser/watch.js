// Runs in the page before the app does, for what WebDriver cannot do in every browser.

window.faults = [];
const note = (fault) => window.faults.push(String(fault));
const logError = console.error;
console.error = (...parts) => {
  note(parts.join(" "));
  logError(...parts);
};
addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) =>
  note(`${event.violatedDirective} refused ${event.blockedURI}`),
);

// What is on show, in the editor's shadow root too. An open dialog hides the rest.
window.shown = (selector) =>
  [
    document.querySelector("dialog[open]") ?? document,
    document.getElementById("editor")?.shadowRoot,
  ]
    .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
    .filter((each) => each.getClientRects().length);

// Resolves when the page has been painted, and nothing moves that is going to stop.
window.stillness = async () => {
  const isMoving = (each) =>
    each.playState === "running" && each.effect.getTiming().iterations !== Infinity;
  for (let frames = 0; frames < 10 || document.getAnimations().some(isMoving); frames += 1)
    await new Promise(requestAnimationFrame);
};

window.wordsOf = (element) => element.textContent.replace(/\s+/g, " ").trim();

// The first control whose name starts with these words. A whole name comes before a part of one.
window.control = (name) => {
  const nameOf = (each) => each.getAttribute("aria-label") ?? window.wordsOf(each);
  const controls = window.shown(":is(a, button, input, label, [role=option]):not([aria-disabled])");
  return (
    controls.find((each) => nameOf(each) === name) ??
    controls.find((each) => nameOf(each).startsWith(name))
  );
};

// Python plays the games itself if its workers fail, so a test has to know that they answered.
window.answersFromWorkers = 0;
window.Worker = class extends Worker {
  constructor(...how) {
    super(...how);
    this.addEventListener("message", ({ data }) => {
      if (data) window.answersFromWorkers += 1;
    });
  }
};

const pictureFrom = (base64) =>
  new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], "code.png");

window.choosePictures = (pictures) => {
  const chosen = new DataTransfer();
  for (const each of pictures) chosen.items.add(pictureFrom(each));
  const [picker] = window.shown("[type=file]");
  picker.files = chosen.files;
  picker.dispatchEvent(new Event("change", { bubbles: true }));
};

// Only Chromium's camera can play a file, so here a canvas stands in for one.
window.holdUp = (picture) => {
  navigator.mediaDevices.getUserMedia = async () => {
    const bitmap = await createImageBitmap(pictureFrom(picture));
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    const paint = () => canvas.getContext("2d").drawImage(bitmap, 100, 20, 440, 440);
    paint();
    setInterval(paint, 100);
    window.camera = canvas.captureStream();
    return window.camera;
  };
};
