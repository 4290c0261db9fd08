// Escape and Android's Back close what is on top: Options, or a dialog. Neither is in the history.

export function closing({ page, presses }) {
  const isOpen = () => Boolean(page.dialog() ?? page.sheet());
  const closeUppermost = () => (page.sheet() ? page.closeSheet() : page.closeDialog());

  // Safari has no CloseWatcher, and Streamlit would take the key first and close both.
  function closeOnEscape(event) {
    if (event.key !== "Escape" || !isOpen()) return;
    page.swallow(event);
    closeUppermost();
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
        closeUppermost();
      };
    }
  }

  // Without waiting for the server, which may even draw it again before it hears of the answer.
  const closeAnswered = () => presses.answeredDialog() === page.dialogName() && page.closeDialog();
  presses.onPrediction(closeAnswered);
  page.watch(closeAnswered);

  addEventListener("keydown", closeOnEscape, { capture: true });
  // Any other Back leads to another screen. The server closes a dialog, but knows nothing of Options.
  addEventListener("popstate", page.closeSheet);
  page.watch(watchWhileOpen);
}
