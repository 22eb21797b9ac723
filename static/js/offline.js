// Registers the service worker, and tells Python how that is going.

export const offline = { state: "unavailable", hasUpdate: false };

function report(news) {
  Object.assign(offline, news);
  dispatchEvent(new Event("thunderpig:offline"));
}

function watch(worker, registration) {
  worker?.addEventListener("statechange", () => {
    if (worker.state === "installed" && offline.state === "ready") report({ hasUpdate: true });
    if (worker.state === "redundant" && !registration.active) report({ state: "unavailable" });
  });
}

export async function keepForOffline() {
  try {
    const workers = navigator.serviceWorker;
    workers.controller?.postMessage("started");
    const existing = await workers.getRegistration();
    const isKept = existing?.active?.scriptURL === new URL("sw.js", location.href).href;
    report({ state: isKept ? "ready" : "preparing", hasUpdate: isKept && !!existing.waiting });
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    // An update may have finished arriving while that call waited for it.
    if (isKept && registration.waiting) report({ hasUpdate: true });
    watch(registration.installing, registration);
    registration.addEventListener("updatefound", () =>
      watch(registration.installing, registration),
    );
    workers.addEventListener("controllerchange", () => report({ state: "ready" }));
    // A projector's tab can stay open for weeks.
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  } catch {
    // Plain http and blocked site data have no service worker. The app works without one.
    if (offline.state !== "ready") report({ state: "unavailable" });
  }
}

// Reloads, into the newer version if one is waiting.
export async function restart() {
  try {
    const { waiting } = await navigator.serviceWorker.getRegistration();
    waiting.postMessage("take over");
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    setTimeout(() => location.reload(), 3000);
  } catch {
    location.reload();
  }
}
