// What all the scripts share. They run in one scope, with `setup` from scripts.py.

const root = document.documentElement;
const find = (selector) => document.querySelector(selector);
const button = (key) => find(`.st-key-${key} button`);
const cellButtons = () => [...document.querySelectorAll(".st-key-board button")];
const isConnected = () => find(".stApp").dataset.testConnectionState === "CONNECTED";
const isCell = (key) => key.startsWith("cell-");

// The key of the Streamlit button that holds this element, or "".
function keyOf(element) {
  const holder = element.closest?.(".stButton")?.closest("[class*=st-key-]");
  return holder?.className.match(/st-key-(\S+)/)[1] ?? "";
}

function addLiveRegion(className) {
  const region = document.body.appendChild(document.createElement("div"));
  region.className = className;
  region.setAttribute("aria-live", "polite");
  return region;
}

const pageWatchers = []; // called after each change that Streamlit makes to the page
const receiptWatchers = []; // called with each receipt and the one before it

new MutationObserver(() => pageWatchers.forEach((watcher) => watcher())).observe(document.body, {
  attributeFilter: ["class", "disabled", "inert", "data-test-connection-state"],
  childList: true,
  subtree: true,
});

// Streamlit's theme may differ from the device's, and its dialogs stand outside its themed root.
let themeClass = null;
function followTheme() {
  const app = find(".stApp");
  if (app.className === themeClass) return;
  themeClass = app.className;
  root.dataset.theme = getComputedStyle(app).colorScheme;
}

pageWatchers.push(followTheme);
queueMicrotask(() => pageWatchers.forEach((watcher) => watcher())); // once all the scripts have run

