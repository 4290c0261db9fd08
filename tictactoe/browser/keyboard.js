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
    } else if (onward && page.dialogName() === "review") {
      presses.press(onward > 0 ? "review-next" : "review-previous");
    }
  }

  function keepTabInSheet(event) {
    const own = page.sheet().querySelectorAll(":is(:checked, [type=checkbox], button):enabled");
    const stops = [...own, ...setup.requestAnswers.map(page.button).filter(Boolean)];
    if (event.shiftKey) stops.reverse();
    const next = stops[stops.indexOf(event.target) + 1];
    if (next && page.sheet().contains(next) && page.sheet().contains(event.target)) return;
    event.preventDefault();
    (next ?? stops[0]).focus();
  }

  function followKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { key, target } = event;
    const isAction = key === "Escape" || (key === "Enter" && target.matches("button"));
    // One press, one action. A repeat would act on whatever the first has put under the focus.
    if (event.repeat && isAction) return page.swallow(event);
    if (key === "Tab" && page.sheet()) keepTabInSheet(event);
    // A choice's widget would take these keys as its own. The browser's click is enough.
    const isChoosing = page.groupOf(target) && (ARROWS[key] || key === " ");
    if (isChoosing) event.stopImmediatePropagation();
    else if (ARROWS[key]) followArrow(event);
  }
  addEventListener("keydown", followKey, { capture: true });

  // Safari would ring a button that a script focuses, even after a touch.
  const noteDevice = ({ type }) => page.root.toggleAttribute("data-touched", type !== "keydown");
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteDevice, true);

  let lastKeys = {}; // of the buttons that had the focus, by their dialogs. The page's is under "".
  let lastGroup = null;
  addEventListener("focusin", ({ target }) => {
    const key = page.widgetKeyOf(target);
    if (key && !presses.actionOf(key)?.answers) lastKeys[page.dialogName()] = key;
    lastGroup = page.groupOf(target);
  });

  // A control may disable itself or go away, and Streamlit disables them all while offline.
  function recoverFocus() {
    if (!document.hasFocus()) return; // it is in the address bar, or in a page around this one
    const [name, sheet, focused] = [page.dialogName(), page.sheet(), document.activeElement];
    const isLost = focused.matches("body, :disabled, .stDialog, .stDialog [role=dialog]");
    // A dialog can arrive in pieces, OK before CANCEL. It is whole once its ack is here.
    const isReady = name ? presses.ack()?.dialog === name : "" in lastKeys;
    if (sheet && !page.isWithSheet(focused)) {
      const group = sheet.querySelector(`.st-key-${lastGroup}`) ?? sheet;
      group.querySelector("[type=radio]:checked, [type=checkbox]")?.focus({ preventScroll: true });
    } else if (isLost && isReady && (name || !page.find(".stDialog:has(h2 p)"))) {
      const wanted = [lastKeys[name], presses.onShow()?.focus].map(page.button);
      const target = wanted.find((button) => button && !button.disabled) ?? page.closeButton();
      target?.focus({ preventScroll: !name });
    }
  }

  presses.onAck(({ dialog, address }, previous) => {
    if (!dialog && "" in lastKeys) lastKeys = { "": lastKeys[""] };
    if (previous && JSON.stringify(address) !== JSON.stringify(previous.address)) {
      lastKeys = { "": null }; // another mode begins at its own next step
      page.find(".st-key-screen :focus")?.blur();
    }
    recoverFocus();
  });

  // Streamlit has no setting for these.
  function nameParts() {
    for (const part of [".stMain", ".st-key-screen"]) page.find(part)?.removeAttribute("tabindex");
    page.find(".st-key-invite-link:not([translate])")?.setAttribute("translate", "no");
    page.find(".st-key-board")?.setAttribute("role", "group");
    page.find(".st-key-board")?.setAttribute("aria-label", page.words().board);
    for (const button of document.querySelectorAll("[class*=st-key-language-] button")) {
      const id = presses.actionOf(page.widgetKeyOf(button))?.id; // such as language-zh_Hans
      if (id) button.lang = id.replace("language-", "").replace("_", "-");
    }
    page.closeButton()?.setAttribute("aria-labelledby", "close-name");
  }

  addEventListener("focus", recoverFocus);
  page.watch(recoverFocus);
  page.watch(nameParts);
}
