// Finds things in Streamlit's page, and says when it has changed.

export function page({ setup }) {
  const CONTAINERS = setup.containers.map((key) => `.st-key-${key}`).join();
  const root = document.documentElement;
  // Community Cloud shows the app in a frame at this path, under a page of its own.
  const isOnCloud = parent !== window && location.pathname.startsWith("/~/+/");
  root.toggleAttribute("data-cloud", isOnCloud);
  // A drag down would reload that page, which our stylesheet does not reach.
  const outerRoot = isOnCloud && frameElement?.ownerDocument.documentElement;
  if (outerRoot) outerRoot.style.overscrollBehavior = "none";
  const find = (selector) => document.querySelector(selector);
  const button = (key) => find(`.st-key-${key} button`);
  const isConnected = () => find(".stApp")?.dataset.testConnectionState === "CONNECTED";
  // Only the game's own: any other popover, dialog or widget is left to Streamlit.
  const sheet = () => find("[data-testid=stPopoverBody]:has(.st-key-options-done)");
  const dialogName = () =>
    Object.keys(setup.closers).find((name) => find(`.st-key-dialog-${name}`)) ?? "";
  const dialog = () => find(`.st-key-dialog-${dialogName()}`)?.closest(".stDialog") ?? null;
  const closeButton = () => dialog()?.querySelector("[aria-label=Close]");
  // A friend's request stands over Options, and is reached with it.
  const request = () => find(":is(.st-key-row, .st-key-request):has(.st-key-request-accept)");
  const isWithSheet = (element) => [sheet(), request()].some((part) => part?.contains(element));
  const groupOf = (element) =>
    Object.keys(setup.choices).find((group) => element.closest(`.st-key-${group} label`));

  // The key of the button that holds this element, if one of the game's containers holds that.
  function widgetKeyOf(element) {
    const isOurs =
      element.closest(CONTAINERS) || [dialog(), sheet()].some((layer) => layer?.contains(element));
    const holder = element.closest(".stButton, .stPopover")?.closest("[class*=st-key-]");
    return (isOurs && holder?.className.match(/st-key-(\S+)/)[1]) || "";
  }

  function closeSheet() {
    if (button("options")?.getAttribute("aria-expanded") !== "true") return;
    button("options").click();
    button("options").focus();
  }

  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // They are event listeners, so one that throws stops neither the others nor whoever tells them.
  function newWatchers() {
    const target = new EventTarget();
    return {
      add: (watcher) => target.addEventListener("news", ({ detail }) => watcher(...detail)),
      tell: (...detail) => target.dispatchEvent(new CustomEvent("news", { detail })),
    };
  }

  // These run before the browser shows the change.
  const { add: watch, tell: tellWatchers } = newWatchers();
  const observer = new MutationObserver(tellWatchers);
  observer.observe(root, { attributeFilter: ["lang"] }); // the words can come after all else
  observer.observe(document.body, {
    attributeFilter: ["class", "disabled", "inert", "aria-hidden", "data-test-connection-state"],
    characterData: true,
    childList: true,
    subtree: true,
  });
  queueMicrotask(tellWatchers); // once all the scripts have started

  function onConnectionChange(watcher) {
    let wasConnected = true;
    watch(() => {
      if (isConnected() === wasConnected) return;
      wasConnected = isConnected();
      watcher();
    });
  }

  watch(() => root.toggleAttribute("data-header", !!find(".stToolbarActionButton, .stMainMenu")));
  // Streamlit's theme may differ from the device's, and its dialogs stand outside its themed root.
  let themeClass = null;
  watch(() => {
    const app = find(".stApp");
    if (!app || app.className === themeClass) return;
    themeClass = app.className;
    root.dataset.theme = getComputedStyle(app).colorScheme;
  });

  return {
    root,
    isOnCloud,
    words: () => window.tictactoeSetup.words,
    find,
    button,
    isConnected,
    sheet,
    request,
    isWithSheet,
    dialog,
    dialogName,
    closeButton,
    groupOf,
    widgetKeyOf,
    closeSheet,
    swallow,
    newWatchers,
    watch,
    onConnectionChange,
  };
}
