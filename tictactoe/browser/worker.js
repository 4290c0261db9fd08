// The service worker that shows a board when there is no signal: see server/no_signal.js.

export function worker({ page }) {
  const SCRIPT = "no-signal.js";
  const LOOPBACK = /^(.*\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$/;

  // A worker belongs to the address, and on loopback the next app will have the same one.
  async function remove() {
    const registration = await navigator.serviceWorker?.getRegistration();
    if (registration?.active?.scriptURL.endsWith(SCRIPT)) registration.unregister();
  }

  // Only serve.py has the script, and only its page has a manifest. Plain http has no workers.
  const hasScript = page.find("link[href='app.webmanifest']");
  if (LOOPBACK.test(location.hostname)) remove().catch(console.warn);
  else if (hasScript) navigator.serviceWorker?.register(SCRIPT).catch(console.warn);
}
