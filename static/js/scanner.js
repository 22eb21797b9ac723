// Reads QR codes, from the camera and from pictures. Python decides what they mean.

const REST_MS = 80; // between frames, so that a slow device still answers taps
const LONGEST_SIDE = 3000; // pixels. A bigger picture is shrunk

const act = (name, value = "") =>
  dispatchEvent(new CustomEvent("thunderpig:action", { detail: { name, value } }));

class NoReader extends Error {
  name = "NoReader";
}

async function fetched(name) {
  const response = await window.thunderpig.open(name);
  if (!response.ok) throw new Error(`${name} is missing`);
  return response.arrayBuffer();
}

// A classic worker from a blob is the one kind that starts in the one-file edition too.
async function startReader() {
  const [script, wasmBinary] = await Promise.all(["qr-reader.js", "zxing.wasm"].map(fetched));
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.postMessage({ wasmBinary }, [wasmBinary]);
  const broken = new Promise((done) => worker.addEventListener("error", () => done(null)));
  return async (image) => {
    const { port1, port2 } = new MessageChannel();
    const answer = new Promise((done) => {
      port1.onmessage = ({ data }) => done(data);
    });
    worker.postMessage({ image }, [port2, image.data.buffer]);
    const texts = await Promise.race([answer, broken]);
    port1.close();
    if (texts) return texts;
    worker.terminate();
    throw new Error("the reader has stopped");
  };
}

const paper = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

function pixelsOf(source, fullWidth, fullHeight) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(fullWidth, fullHeight));
  const [width, height] = [fullWidth, fullHeight].map((side) => Math.ceil(side * scale));
  Object.assign(paper.canvas, { width, height });
  paper.fillStyle = "#fff"; // for a picture with a clear background
  paper.fillRect(0, 0, width, height);
  paper.drawImage(source, 0, 0, width, height);
  return paper.getImageData(0, 0, width, height);
}

let reader;
async function codesIn(image) {
  try {
    reader ??= startReader();
    return await (await reader)(image);
  } catch (cause) {
    reader = undefined; // the next try fetches it again
    throw new NoReader("", { cause });
  }
}

// As JSON: the texts in each picture, or null for one that the browser cannot open.
export async function readPictures(pictures) {
  const found = [];
  for (const bytes of pictures) {
    const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => null);
    found.push(bitmap && (await codesIn(pixelsOf(bitmap, bitmap.width, bitmap.height))));
    bitmap?.close();
  }
  return JSON.stringify(found);
}

function openCamera(id) {
  if (!isSecureContext) throw new DOMException("", "InsecurePage");
  if (!navigator.mediaDevices) throw new DOMException("", "NotFoundError");
  const which = id ? { deviceId: { exact: id } } : { facingMode: "environment" };
  return navigator.mediaDevices.getUserMedia({ video: { ...which, width: 1920, height: 1080 } });
}

async function cameraAfter(id) {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const ids = devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId);
  return ids.length > 1 ? ids[(ids.indexOf(id) + 1) % ids.length] : "";
}

// The camera is on only while this element is in the page and the page is in sight. So whatever
// closes the dialog or changes the room also stops the camera, and Python has nothing to forget.
class CameraView extends HTMLElement {
  #video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  #filming;

  constructor() {
    super();
    // In a shadow root, a redraw leaves it alone.
    this.#video.part = "video";
    this.attachShadow({ mode: "open" }).append(this.#video);
  }

  connectedCallback() {
    document.addEventListener("visibilitychange", this.#follow);
    this.closest("dialog").addEventListener("close", this.#closed);
    queueMicrotask(this.#follow); // Python is still drawing, and cannot be told anything yet
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.#follow);
    this.#follow();
  }

  // A browser may close a dialog by itself, as Android's Back does.
  #closed = ({ target }) => this.isConnected && !target.open && act("close");

  #follow = () => {
    this.#filming?.abort();
    if (!this.isConnected || document.hidden) return;
    this.#filming = new AbortController();
    const { signal } = this.#filming;
    this.#film(signal).catch((error) => signal.aborted || act("camera-failed", error.name));
  };

  async #film(signal) {
    const video = this.#video;
    const stream = await openCamera(this.dataset.camera);
    const [track] = stream.getTracks();
    if (signal.aborted) return track.stop(); // while the browser was asking for permission
    signal.addEventListener("abort", () => track.stop());
    track.addEventListener("ended", () => act("camera-failed", "Ended"));

    const { deviceId, facingMode } = track.getSettings();
    video.style.scale = facingMode === "environment" ? "" : "-1 1"; // a mirror is easier to aim
    video.srcObject = stream;
    const [other] = await Promise.all([cameraAfter(deviceId), video.play()]);
    signal.throwIfAborted();
    act("camera-started", other);

    while (!signal.aborted) {
      const { videoWidth: width, videoHeight: height } = video;
      const texts = width ? await codesIn(pixelsOf(video, width, height)) : [];
      for (const text of texts) if (!signal.aborted) act("camera-saw", text);
      await new Promise((rested) => setTimeout(rested, REST_MS));
    }
  }
}

customElements.define("camera-view", CameraView);
