// Escape and Android's Back close what is open: Options, or a dialog. Neither is in the history.

export function closing({ page, presses }) {
  const isOpen = () => Boolean(page.dialog() ?? page.sheet());
  const closeDialog = () => page.closeButton().click();
  const closeLayer = () => (page.sheet() ? page.closeSheet() : closeDialog());

  // Safari has no CloseWatcher, and Streamlit would take the key first.
  function closeOnEscape(event) {
    if (event.key !== "Escape" || !isOpen()) return;
    page.swallow(event);
    closeLayer();
  }

  // One that stayed with nothing open would use up a Back.
  let watcher = null;
  function watchWhileOpen() {
    if (!isOpen()) {
      watcher?.destroy();
      watcher = null;
    } else if (!watcher && window.CloseWatcher) {
      watcher = new CloseWatcher();
      watcher.onclose = () => {
        watcher = null; // it serves once
        closeLayer();
      };
    }
  }

  // An answered dialog closes without waiting for the server, which may even draw it again.
  // Any other takes the place of Options, which may have been opened while it was on its way.
  function keepOneLayer() {
    if (presses.answeredDialog() === page.dialogName()) closeDialog();
    else if (page.dialog()) page.closeSheet();
    page.root.toggleAttribute("data-banner", Boolean(page.sheet() && page.request()));
  }
  presses.onPrediction(keepOneLayer);
  page.watch(keepOneLayer);

  addEventListener("keydown", closeOnEscape, { capture: true });
  // Any other Back leads to another screen. The server closes a dialog, but knows nothing of Options.
  addEventListener("popstate", page.closeSheet);
  page.watch(watchWhileOpen);
}
