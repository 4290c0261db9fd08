// Arrow keys move between cells, and focus outlives a dialog or a disabled button.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const cellButtons = () => [...document.querySelectorAll(".st-key-board button")];
const onBoard = (line) => Math.max(0, Math.min(2, line));

document.addEventListener("keydown", (event) => {
  const cell = cellButtons().indexOf(event.target);
  if (cell < 0 || !ARROWS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  const [down, right] = ARROWS[event.key];
  event.preventDefault();
  cellButtons()[3 * onBoard(Math.floor(cell / 3) + down) + onBoard((cell % 3) + right)].focus();
});

const lastFocused = { page: null, dialog: null };
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".st-key-screen button")) lastFocused.page = target;
  if (target.matches(".stDialog .stButton button")) lastFocused.dialog = target;
});

// Undo disables itself on an empty board, and Streamlit disables every button while offline.
function recoverFocus() {
  const dialog = document.querySelector(".stDialog");
  const [last, fallback] = dialog
    ? [lastFocused.dialog, dialog.querySelector(".stButton button:enabled")]
    : [lastFocused.page, cellButtons()[4]];
  const isLost = document.activeElement === document.body || document.activeElement.disabled;
  if (last && isLost) (last.disabled ? fallback : last)?.focus();
}

new MutationObserver(recoverFocus).observe(document.body, {
  attributeFilter: ["disabled", "inert"],
  subtree: true,
});

