// Decides what each click was meant for, before Streamlit hears of it.

export function touch({ setup, page, presses, share }) {
  const DOUBLE_TAP_MS = 700;
  const FINGER_PX = 44;
  const REPEATABLE = ["Undo", "StepReview"];
  // Streamlit disables every control while offline. These go on taking taps.
  const OFFLINE = ["Tap", "Start", "Restart", "Answer", "ChooseLevel", "ChooseSide", "SwitchSound"];

  let lastTap = null; // with `unchanged`: the boxes of the controls that it left as they were
  let downAt = 0;

  const actionOf = (key) => setup.actions[presses.receipt()?.sends[key] ?? key];

  function boxesBesides(tapped) {
    const layer = page.dialog() ?? page.sheet() ?? page.find(".st-key-screen");
    const controls = [...(layer?.querySelectorAll("button, label") ?? [])];
    const boxes = new Map(
      controls.map((control) => [page.keyOf(control), control.getBoundingClientRect()]),
    );
    if (!REPEATABLE.includes(actionOf(tapped)?.type)) boxes.delete(tapped);
    return boxes;
  }

  // One gesture, one action: a tap soon after another, and near it, does nothing if what lies there has changed.
  function isStray({ detail, timeStamp: at, clientX: x, clientY: y }, key) {
    if (detail === 0) return false; // the keyboard's
    const isNear =
      lastTap &&
      downAt - lastTap.at <= DOUBLE_TAP_MS &&
      Math.hypot(x - lastTap.x, y - lastTap.y) <= FINGER_PX;
    const box = key && lastTap?.unchanged.get(key);
    const wasThere =
      box && x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;
    const isStrayTap = Boolean(isNear && !wasThere);
    lastTap = { at, x, y, unchanged: isStrayTap ? lastTap.unchanged : boxesBesides(key) };
    return isStrayTap;
  }

  // Streamlit closes the dialog, and the server hears of it from us.
  function noteDismissal() {
    const name = page.dialogName();
    if (name && presses.foreseen()?.closed !== name) presses.press(setup.closers[name]);
  }

  // A request comes unbidden, perhaps just under a finger that was meant for something else.
  const ANSWERS = ["request-accept", "request-decline"];
  let request = { text: "", at: 0 };
  page.watch(() => {
    const text = page.button(ANSWERS[0]) ? page.find(".st-key-offers").textContent : "";
    if (text !== request.text) request = { text, at: performance.now() };
  });

  function canPress(key, control) {
    const type = actionOf(key)?.type;
    if (ANSWERS.includes(key) && performance.now() - request.at < DOUBLE_TAP_MS) return false;
    if (!control.disabled || (type === "Undo" && presses.canTakeBack())) return true;
    return !page.isConnected() && OFFLINE.includes(type);
  }

  function choose(event, key) {
    const input = event.target.closest("label").querySelector("input");
    // A cancelled click would put the input back after paint.js has set it.
    if (event.target === input) event.stopImmediatePropagation();
    else page.swallow(event);
    input.focus({ preventScroll: true });
    presses.press(setup.choices[key]?.[presses.foreseen()?.hasSound ? 0 : 1] ?? key);
  }

  const pageButtons = { "options-done": page.closeSheet, ...share }; // the server need not hear of these

  function route(event) {
    const { target } = event;
    const [key, sheet, dialog] = [page.keyOf(target), page.sheet(), page.dialog()];
    if (isStray(event, key)) return page.swallow(event);
    if (key === "options") return;
    if (target === dialog || (dialog?.contains(target) && target.closest("[aria-label=Close]")))
      return noteDismissal();
    if (key && target.closest("label")) return choose(event, key);
    const isOutsideSheet = sheet && !sheet.contains(target);
    if (!key && !isOutsideSheet) return;
    page.swallow(event);
    if (isOutsideSheet) return page.closeSheet();
    if (key in pageButtons) return pageButtons[key]();
    if (!canPress(key, target.closest(".stButton").querySelector("button"))) return;
    presses.press(key);
    if (sheet) page.closeSheet();
  }

  addEventListener("click", route, { capture: true });
  addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && page.dialog()?.matches(":focus-within") && noteDismissal(),
    true,
  );
  addEventListener(
    "pointerdown",
    (event) => {
      downAt = event.timeStamp;
      // A choice's widget would act on the press itself, even without its click.
      if (page.sheet() && event.target.closest("label")) event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
