// The service worker. Its one job: when the page cannot be fetched, show an empty board in its place.
// It stores nothing, and leaves the address as it is.
/* global PAGE -- no_signal.py puts it in front of this file */

const APP_IS_DOWN = [502, 503, 504]; // as a proxy in front of it answers

addEventListener("install", () => self.skipWaiting());
// The request for the page then leaves while this worker is still starting.
addEventListener("activate", (event) =>
  event.waitUntil(self.registration.navigationPreload.enable()),
);

addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  const live = event.preloadResponse.then((response) => response ?? fetch(event.request));
  const isGame = event.request.url.split(/[?#]/)[0] === self.registration.scope;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  const noSignal = () => new Response(PAGE, { headers });
  const unlessDown = (response) => (APP_IS_DOWN.includes(response.status) ? noSignal() : response);
  event.respondWith(isGame ? live.then(unlessDown, noSignal) : live);
});
