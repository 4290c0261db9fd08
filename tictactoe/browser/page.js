// Finds things in Streamlit's page, and says when it has changed.

export function page({ setup }) {
  const root = document.documentElement;
  const find = (selector) => document.querySelector(selector);
  const button = (key) => find(`.st-key-${key} button`);
  const cellButtons = () => [...document.querySelectorAll(".st-key-board button")];
  const isConnected = () => find(".stApp").dataset.testConnectionState === "CONNECTED";
  const sheet = () => find("[data-testid=stPopoverBody]");
  const dialog = () => find(".stDialog:has(h2 p)"); // Streamlit's own dialogs have a plain title
  const dialogName = () =>
    Object.keys(setup.closers).find((name) => find(`.st-key-dialog-${name}`)) ?? "";
  // While Streamlit replaces a widget, the old one may stand beside the new.
  const choiceInputs = (group) => [...document.querySelectorAll(`.st-key-${group} input`)];

  // The key of the button, or of the choice in Options, that holds this element. Otherwise "".
  function keyOf(element) {
    const input = element.closest?.("label")?.querySelector("input");
    for (const [group, keys] of Object.entries(input ? setup.choices : {})) {
      const place = choiceInputs(group).indexOf(input);
      if (place >= 0) return input.type === "checkbox" ? group : keys[place % keys.length];
    }
    const holder = element.closest?.(".stButton, .stPopover")?.closest("[class*=st-key-]");
    return holder?.className.match(/st-key-(\S+)/)[1] ?? "";
  }

  const closeDialog = () => dialog().querySelector("[aria-label=Close]").click();

  function closeSheet() {
    button("options").click();
    button("options").focus();
  }

  function addLiveRegion(className) {
    const region = document.body.appendChild(document.createElement("div"));
    region.className = className;
    region.setAttribute("aria-live", "polite");
    return region;
  }

  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // Watchers run before the browser shows the change.
  const watchers = [];
  const tellWatchers = () => watchers.forEach((watcher) => watcher());
  new MutationObserver(tellWatchers).observe(document.body, {
    attributeFilter: ["class", "disabled", "inert", "data-test-connection-state"],
    characterData: true,
    childList: true,
    subtree: true,
  });
  queueMicrotask(tellWatchers); // once all the scripts have started
  const watch = (watcher) => watchers.push(watcher);

  // Streamlit's theme may differ from the device's, and its dialogs stand outside its themed root.
  let themeClass = null;
  watch(() => {
    const app = find(".stApp");
    if (app.className === themeClass) return;
    themeClass = app.className;
    root.dataset.theme = getComputedStyle(app).colorScheme;
  });

  return {
    root,
    find,
    button,
    cellButtons,
    isConnected,
    sheet,
    dialog,
    dialogName,
    choiceInputs,
    keyOf,
    closeDialog,
    closeSheet,
    addLiveRegion,
    swallow,
    watch,
  };
}
