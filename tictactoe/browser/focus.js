// The keyboard's way around: arrows on the board, and a focus that is never lost or unseen.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const onBoard = (line) => Math.max(0, Math.min(2, line));

// Between the cells of a board, and otherwise through the review.
function followArrow(event) {
  const cells = [...(event.target.closest(".st-key-board, .st-key-replay")?.querySelectorAll("button") ?? [])];
  const [cell, [down, right]] = [cells.indexOf(event.target), ARROWS[event.key]];
  const step = find(".st-key-dialog-review") && { ArrowLeft: "review-previous", ArrowRight: "review-next" }[event.key];
  if (cell < 0) return step && press(step);
  event.preventDefault();
  cells[3 * onBoard(Math.floor(cell / 3) + down) + onBoard((cell % 3) + right)].focus();
}

const sheetStops = () => [...sheet().querySelectorAll(":checked, [type=checkbox], button:enabled")];

function keepTabInSheet(event) {
  const stops = event.shiftKey ? sheetStops().reverse() : sheetStops();
  if (event.target !== stops.at(-1) && sheet().contains(event.target)) return;
  event.preventDefault();
  stops[0].focus();
}

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (ARROWS[event.key]) followArrow(event);
  if (event.key === "Tab" && sheet()) keepTabInSheet(event);
});

const lastFocused = { page: null, dialog: null };
addEventListener("focusin", ({ target }) => {
  if (target.matches(".st-key-screen button")) lastFocused.page = target;
  if (target.matches(".stDialog .stButton button")) lastFocused.dialog = target;
});

const isUsable = (element) => element?.isConnected && !element.disabled;

// A button may disable itself or go away, and Streamlit disables them all while offline.
function recoverFocus() {
  const [dialog, focused] = [find(".stDialog"), document.activeElement];
  const isLost = focused === document.body || focused.disabled;
  if (dialog && (isLost || !focused.matches(".stDialog button"))) {
    const safest = find(".stDialog [class*=-cancel] button") ?? find(".stDialog .stButton button:enabled");
    (isUsable(lastFocused.dialog) ? lastFocused.dialog : safest)?.focus();
  } else if (sheet() && !sheet().contains(focused)) {
    sheet().querySelector("[type=radio]:checked, [type=checkbox]")?.focus();
  } else if (!dialog && isLost && lastFocused.page) {
    (isUsable(lastFocused.page) ? lastFocused.page : cellButtons()[4])?.focus({ preventScroll: true });
  }
}

// Streamlit has no setting for these.
function nameParts() {
  for (const stop of document.querySelectorAll(".stMain[tabindex], .st-key-screen[tabindex]")) {
    stop.removeAttribute("tabindex");
  }
  const board = find(".st-key-board:not([role])");
  board?.setAttribute("role", "group");
  board?.setAttribute("aria-label", "Board");
}

pageWatchers.push(recoverFocus, nameParts);

