// Paints a tap at once and sees that every press reaches the server, in order, exactly once.
// The server judges each one; its receipt (scripts.py) says whose turn comes next.

const RESEND_MS = 1500;

let keys = []; // of the buttons whose presses travel through here
let setState = null;
let receipt = null;
let waiting = []; // presses that the server has not answered: { number, key, mark }
let impatience = null;
let sentAt = 0;
let pause = null;

const notice = document.body.appendChild(document.createElement("div"));
notice.className = "connection-notice";
notice.setAttribute("role", "status");

const isCell = (key) => key.startsWith("cell-");
const button = (key) => document.querySelector(`.st-key-${key} button`);

function press(key) {
  const isRepeat = waiting.some((earlier) => earlier.key === key);
  if (isRepeat && (isCell(key) || key === "main-button")) return;
  const mark = isCell(key) ? nextMark(key) : null;
  if (isCell(key) && !mark) return;
  if (mark) button(key).dataset.pending = mark;
  waiting.push({ number: (waiting.at(-1)?.number ?? receipt.landed) + 1, key, mark });
  if (waiting.length === 1) send();
}

// No mark if the tap would meet another board than the one on show, as after Undo.
function nextMark(key) {
  const sameBoard = waiting.every((earlier) => earlier.mark || receipt.harmless.includes(earlier.key));
  const tapsAhead = waiting.filter((earlier) => earlier.mark).length;
  return sameBoard && receipt.free.includes(key) ? receipt.turns[tapsAhead] : null;
}

// State, unlike a click, goes with every later message, so no rerun can swallow it.
function send(isRepeat = false) {
  const [table, first] = [receipt.table, waiting[0].number];
  setState("presses", { table, first, keys: waiting.map(({ key }) => key) });
  sentAt = performance.now();
  clearTimeout(impatience);
  impatience = setTimeout(() => {
    if (isRepeat) notice.textContent ||= "Waiting for the connection…";
    send(true);
  }, RESEND_MS);
}

function readReceipt() {
  const text = document.querySelector("[data-receipt]")?.dataset.receipt;
  if (!text || text === receipt?.text) return;
  const previous = receipt;
  receipt = { ...JSON.parse(text), text };
  release(waiting.filter(({ number }) => receipt.table !== previous.table || number <= receipt.landed));

  // The computer replies in the first run after its pause. This press only asks for that run.
  clearTimeout(pause);
  if (receipt.wake) pause = setTimeout(() => press("wake"), sentAt + receipt.wake - performance.now());
}

function release(answered) {
  if (answered.length === 0) return;
  for (const { key } of answered) button(key)?.removeAttribute("data-pending");
  waiting = waiting.slice(answered.length);
  notice.textContent = "";
  clearTimeout(impatience);
  if (waiting.length > 0) send();
}

function interceptClick(event) {
  const key = keys.find((key) => event.target.closest(`.st-key-${key}`));
  // Streamlit disables every button while offline. Cells go on taking taps.
  if (!key || !receipt || (!isCell(key) && !event.target.closest("button:enabled"))) return;
  event.stopPropagation();
  press(key);
}

document.addEventListener("click", interceptClick, { capture: true });
new MutationObserver(readReceipt).observe(document.body, { childList: true, subtree: true });

export default function ({ data, setStateValue }) {
  [keys, setState] = [data.keys.split(" "), setStateValue];
  readReceipt();
}
