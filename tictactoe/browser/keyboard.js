// The keyboard's way around: arrows on the board, and a focus that is never lost or unseen.

export function keyboard({ setup, page, presses }) {
  const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const onBoard = (line) => Math.max(0, Math.min(2, line));

  // Between the cells of the board, and otherwise through the review.
  function followArrow(event) {
    const { target, key } = event;
    const cells = [...(target.closest(".st-key-board")?.querySelectorAll("button") ?? [])];
    const cell = cells.indexOf(target);
    const [down, right] = ARROWS[key];
    const onward = page.root.dir === "rtl" ? -right : right; // all but the board is mirrored
    if (cell >= 0) {
      event.preventDefault();
      cells[3 * onBoard(Math.floor(cell / 3) + down) + onBoard((cell % 3) + right)].focus();
    } else if (onward && page.dialogName() === "review" && target.matches("button")) {
      presses.press(onward > 0 ? "review-next" : "review-previous");
    }
  }

  function keepTabInSheet(event) {
    const stopsIn = (part) => [
      ...(part?.querySelectorAll(":checked, [type=checkbox], button:enabled") ?? []),
    ];
    const stops = [...stopsIn(page.sheet()), ...stopsIn(page.request())];
    if (event.shiftKey) stops.reverse();
    const next = stops[stops.indexOf(event.target) + 1];
    if (next && page.sheet().contains(next) && page.sheet().contains(event.target)) return;
    event.preventDefault();
    (next ?? stops[0]).focus();
  }

  const isAction = ({ key, target }) =>
    key === "Escape" || (key === "Enter" && target.matches("button"));

  function followKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // One press, one action. A repeat would act on whatever the first has put under the focus.
    if (event.repeat && isAction(event)) return page.swallow(event);
    if (event.key === "Tab" && page.sheet()) keepTabInSheet(event);
    // A choice's widget would take these keys as its own. The browser's click is enough.
    const isChoosing = page.groupOf(event.target) && (ARROWS[event.key] || event.key === " ");
    if (isChoosing) event.stopImmediatePropagation();
    else if (ARROWS[event.key]) followArrow(event);
  }
  addEventListener("keydown", followKey, { capture: true });

  const lastFocused = { page: null, dialog: null, group: null };
  addEventListener("focusin", ({ target }) => {
    if (target.matches(".st-key-screen button")) lastFocused.page = target;
    if (target.matches(".stDialog .stButton button")) lastFocused.dialog = target;
    lastFocused.group = page.groupOf(target);
  });

  const isUsable = (element) => element?.isConnected && !element.disabled;

  // A dialog can arrive in pieces, OK before CANCEL. It is whole once its ack is here.
  function safestButton() {
    const closer = page.button(setup.closers[page.dialogName()]);
    const isWhole = presses.ack()?.dialog === page.dialogName();
    if (closer || !isWhole) return closer;
    return page.dialog().querySelector(".stButton button:enabled");
  }

  // A control may disable itself or go away, and Streamlit disables them all while offline.
  function recoverFocus() {
    if (!document.hasFocus()) return; // it is in the address bar, or in a page around this one
    const dialog = page.dialog();
    const sheet = page.sheet();
    const focused = document.activeElement;
    const isLost = focused === document.body || focused.disabled;
    const isInDialog = focused.matches(".stDialog :is(button, input, textarea, a, [role=slider])");
    if (dialog && (isLost || !isInDialog)) {
      const target = isUsable(lastFocused.dialog) ? lastFocused.dialog : safestButton();
      target?.focus();
    } else if (sheet && !page.isWithSheet(focused)) {
      const group = sheet.querySelector(`.st-key-${lastFocused.group}`) ?? sheet;
      group.querySelector("[type=radio]:checked, [type=checkbox]")?.focus({ preventScroll: true });
    } else if (!page.find(".stDialog:has(h2 p)") && isLost && lastFocused.page) {
      const target = isUsable(lastFocused.page) ? lastFocused.page : page.cellButtons()[4];
      target?.focus({ preventScroll: true });
    }
  }

  const closeName = document.body.appendChild(document.createElement("span"));
  Object.assign(closeName, { id: "close-name", hidden: true });

  // Streamlit has no setting for these.
  function nameParts() {
    for (const stop of document.querySelectorAll(".stMain[tabindex], .st-key-screen[tabindex]")) {
      stop.removeAttribute("tabindex");
    }
    page.find(".st-key-invite-link:not([translate])")?.setAttribute("translate", "no");
    page.find(".st-key-board")?.setAttribute("role", "group");
    page.find(".st-key-board")?.setAttribute("aria-label", page.words().board);
    for (const button of document.querySelectorAll("[class*=st-key-language-] button")) {
      const id = presses.actionOf(page.widgetKeyOf(button))?.id; // such as language-zh_Hans
      if (id) button.lang = id.replace("language-", "").replace("_", "-");
    }
    if (closeName.textContent !== page.words().close) closeName.textContent = page.words().close;
    page.closeButton()?.setAttribute("aria-labelledby", closeName.id);
  }

  addEventListener("focus", recoverFocus);
  page.watch(recoverFocus);
  presses.onAck(recoverFocus);
  page.watch(nameParts);
}
