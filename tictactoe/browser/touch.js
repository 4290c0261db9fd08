// Decides what a click on one of the game's own controls was meant for, before Streamlit hears of it.

export function touch({ setup, page, presses, share }) {
  const FINGER_PX = 44;
  const REPEATABLE = ["undo", "review-previous", "review-next"];
  // Streamlit disables every control while offline. Those that the page can predict go on working.
  const OFFLINE = ["tap", "start", "ask", "restart", "close"];
  const PAGE_BUTTONS = { "options-done": page.closeSheet, ...share }; // the page answers these itself

  let lastTap = null; // that acted, with `unchanged`: the boxes of the controls that it left alone
  let downAt = 0;

  // The key of the game's button that holds this element, or the label of a choice, or "".
  function controlOf(element) {
    const widgetKey = page.widgetKeyOf(element);
    const isOurs = Object.hasOwn(PAGE_BUTTONS, widgetKey) || presses.actionOf(widgetKey);
    if (isOurs || widgetKey === "options") return widgetKey;
    return page.groupOf(element) ? element.closest("label") : "";
  }

  // A button has changed if it now stands for another action, as the course's squares do.
  const meaningOf = (control) => presses.actionOf(control)?.id ?? control;

  function boxesBesides(tapped) {
    const layer = page.dialog() ?? page.sheet() ?? page.find(".st-key-screen");
    const controls = [...(layer?.querySelectorAll("button, label") ?? [])];
    const boxes = new Map();
    for (const one of controls) boxes.set(meaningOf(controlOf(one)), one.getBoundingClientRect());
    if (!REPEATABLE.includes(tapped)) boxes.delete(meaningOf(tapped));
    return boxes;
  }

  // One gesture, one action: a tap soon after another, and near it, does nothing if what lies there has changed.
  function isStray({ detail, clientX: x, clientY: y }, control) {
    if (detail === 0 || !lastTap) return false; // a key's click has no detail
    const isSoon = downAt - lastTap.at < setup.guardMs;
    const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) <= FINGER_PX;
    const box = control && lastTap.unchanged.get(meaningOf(control));
    const wasThere =
      box && x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;
    return isSoon && isNear && !wasThere;
  }

  // The press closes the dialog, wherever the focus is, and tells the server.
  function noteDismissal() {
    const name = page.dialogName();
    if (name && name !== presses.answeredDialog()) presses.press(setup.closers[name]);
  }

  // A friend can put a control just under a finger that was meant for something else.
  const placed = {}; // by its key: how often that has happened, and when it last did
  page.watch(() => {
    for (const [key, times] of Object.entries(presses.onShow()?.placed ?? {})) {
      if (times !== placed[key]?.times) placed[key] = { times, at: performance.now() };
    }
  });

  function canPress(widgetKey) {
    if (!page.button(widgetKey).disabled) return true;
    return !page.isConnected() && OFFLINE.includes(presses.actionOf(widgetKey)?.effect);
  }

  // As a press, since the widget's own request would be lost on a socket that has died unnoticed.
  function choose(event, group) {
    page.swallow(event);
    const input = event.target.closest("label").control;
    if (input.disabled) return;
    input.focus({ preventScroll: true });
    const isOn = event.target === input ? input.checked : !input.checked; // its own click flips it
    const inputs = [...document.querySelectorAll(`.st-key-${group} input`)];
    const place = input.type === "radio" ? inputs.indexOf(input) : Number(isOn);
    presses.press(setup.choices[group][place]);
  }

  // Says whether it acted: a square may be taken, or a button disabled.
  function pressButton(event, widgetKey) {
    page.swallow(event);
    if (performance.now() - placed[widgetKey]?.at < setup.guardMs) return false;
    if (Object.hasOwn(PAGE_BUTTONS, widgetKey)) PAGE_BUTTONS[widgetKey]();
    else if (canPress(widgetKey) && presses.press(widgetKey)) page.closeSheet();
    else return false;
    return true;
  }

  function route(event) {
    const { target, timeStamp: at, clientX: x, clientY: y } = event;
    const control = controlOf(target);
    const dialog = target.closest(".stDialog:has(h2 p)"); // also one that is still empty
    const isDismissal = dialog && (target === dialog || target.closest("[aria-label=Close]"));
    const isOutsideSheet = page.sheet() && !page.isWithSheet(target) && target.closest(".stApp");
    if (!control && !isDismissal && !isOutsideSheet) return;

    if (isStray(event, control)) return page.swallow(event);
    const tap = { at, x, y, unchanged: boxesBesides(control) };
    const widgetKey = isOutsideSheet ? "options-done" : control;
    if (isDismissal) noteDismissal();
    else if (page.groupOf(target)) choose(event, page.groupOf(target));
    else if (control !== "options" && !pressButton(event, widgetKey)) return;
    if (event.detail > 0) lastTap = tap;
  }

  function notePointer(event) {
    downAt = event.timeStamp;
    // A choice's widget would act on the press itself, even without its click.
    if (page.groupOf(event.target)) event.stopImmediatePropagation();
  }

  addEventListener("click", route, { capture: true });
  addEventListener("pointerdown", notePointer, { capture: true });
}
