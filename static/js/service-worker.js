// Keeps one whole version of the site for use offline. The build fills in the list of files.

import { setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// Other sites may share this origin. Workbox adds our folder to the name, and touches no other.
setCacheNameDetails({ prefix: "thunderpig" });

// Each file comes with its hash, so a version is installed whole or not at all.
precacheAndRoute(self.THUNDERPIG_FILES, { ignoreURLParametersMatching: [/.*/] });

// As 404.html does, for when there is no network.
self.addEventListener("fetch", (event) => {
  const mended = event.request.url.replace(/%(25)*23(?=\/|%2F)/i, "#");
  if (event.request.mode === "navigate" && mended !== event.request.url)
    event.respondWith(Response.redirect(mended));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A new version waits until the player agrees, or until every tab has closed.
self.addEventListener("message", (event) => event.data === "take over" && self.skipWaiting());
