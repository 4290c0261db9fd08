// Decides what each click was meant for, before Streamlit hears of it.

const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 24;
const REPEATABLE = ["undo", "review-previous", "review-next"];

let lastTap = null;
let downAt = 0;

const sheet = () => find("[data-testid=stPopoverBody]");

// The second tap of a double tap would meet whatever the first one put there.
function isSecondTap(event, key) {
  if (!lastTap || event.detail === 0 || downAt - lastTap.at > DOUBLE_TAP_MS) return false;
  if (Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) > SAME_SPOT_PX) return false;
  if (isCell(key) && isCell(lastTap.key)) return key === lastTap.key;
  return !(key === lastTap.key && REPEATABLE.includes(key));
}

function closeSheet() {
  button("options").click();
  button("options").focus();
}

const pageButtons = { "options-done": closeSheet }; // those that the server need not hear of

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function route(event) {
  const { target, timeStamp, clientX, clientY } = event;
  if (target.matches("input")) return; // a label passes its click on to its input
  const key = keyOf(target);
  if (isSecondTap(event, key)) return swallow(event);
  const isOutsideSheet = sheet() && !sheet().contains(target) && !target.closest(".stPopover");
  if (event.detail > 0) lastTap = { key: isOutsideSheet ? "" : key, at: timeStamp, x: clientX, y: clientY };

  if (isOutsideSheet || key in pageButtons) {
    swallow(event);
    (isOutsideSheet ? closeSheet : pageButtons[key])();
  } else if (takeClick(key)) {
    swallow(event);
    if (sheet()) closeSheet();
  }
}

addEventListener("pointerdown", (event) => (downAt = event.timeStamp), { capture: true });
addEventListener("click", route, { capture: true });

