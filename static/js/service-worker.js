// Keeps one whole version of the site for use offline. The build fills in the list of files.

import { cacheNames, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

const FILES = self.THUNDERPIG_FILES;

// Other sites may share this origin. Workbox adds our folder to the name, and touches no other.
setCacheNameDetails({ prefix: "thunderpig" });

// Each file comes with its hash, so a version is installed whole or not at all.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });

// A tab that stays open through an update goes on running its own version, and may yet ask for its
// editor. By then neither the server nor Workbox has that file, so it is set aside here.
const { scope } = self.registration;
const EARLIER = `thunderpig-earlier-${scope}`;
const current = new Set(FILES.map(({ url }) => scope + url));
const isEarlier = ({ url }) => url.startsWith(`${scope}assets/`) && !current.has(url);

async function setAsideEarlierFiles() {
  const kept = await caches.open(cacheNames.precache);
  for (const request of (await kept.keys()).filter(isEarlier)) {
    await (await caches.open(EARLIER)).put(request, await kept.match(request));
  }
}

// The tab that says so has just started, so if it is alone then none runs an earlier version.
async function dropEarlierFiles() {
  const tabs = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (tabs.length === 1 && !installing && !waiting) await caches.delete(EARLIER);
}

async function earlierFile(request) {
  return (await caches.match(request, { cacheName: EARLIER })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(setAsideEarlierFiles()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  // As 404.html does, for when there is no network.
  const mended = request.url.replace(/%(25)*23(?=\/|%2F)/i, "#");
  if (request.mode === "navigate" && mended !== request.url)
    event.respondWith(Response.redirect(mended));
  else if (isEarlier(request)) event.respondWith(earlierFile(request));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  // A new version waits until the player agrees, or until every tab has closed.
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "started") event.waitUntil(dropEarlierFiles());
});
