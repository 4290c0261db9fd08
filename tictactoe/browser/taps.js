// Paints a tap at once, and sees that every press reaches the server in order, exactly once.
// One message is under way at a time. The server judges each press, and answers with a receipt.

const REPLY_MS = 400; // from the player's mark to the computer's
const HARMLESS = ["wake", "hint"]; // presses that leave the board as it is

let receipt = null;
let waiting = []; // presses made since the receipt: { action, aim, at }
let underWay = 0; // how many of them have been sent
let sentAt = 0;
let roundTrip = 0;
let lastNews = null;
let pause = null;
let early = []; // keys clicked on a board whose receipt had yet to arrive

const isFinal = (board) =>
  !board.includes(" ") ||
  setup.lines.some(([a, b, c]) => board[a] !== " " && board[a] === board[b] && board[a] === board[c]);

// Plays the waiting presses over the receipt's board. An unsent tap that has no place is dropped,
// such as one after the winning move, or behind an Undo whose result nobody has seen.
function foresee() {
  let [board, turns] = [[...receipt.board], [...receipt.turns]];
  let [painted, isFresh, replyAt] = [{}, false, 0];
  waiting = waiting.filter(({ action, at }, place) => {
    if (isCell(action)) {
      const cell = Number(action.at(-1));
      if (turns.length === 0 || board[cell] !== " " || isFinal(board)) return place < underWay;
      painted[cell] = board[cell] = turns.shift();
      if (receipt.hasReplies && !isFinal(board)) replyAt = at + REPLY_MS;
    } else if (action === "start" && receipt.freshTurns !== null && (isFinal(board) || !board.join("").trim())) {
      [board, turns, painted, isFresh] = [Array(9).fill(" "), [...receipt.freshTurns], {}, true];
    } else if (action === "play-computer") {
      turns = board.includes("O") ? [] : ["O"];
    } else if (!HARMLESS.includes(action)) {
      turns = [];
    }
    return true;
  });
  return { painted, isFresh, replyAt };
}

function paint({ painted, isFresh, replyAt }) {
  cellButtons().forEach((cell, number) => {
    if (!/[OX]/.test(painted[number] ?? "")) delete cell.dataset.pending;
    else if (cell.dataset.pending !== painted[number]) soundMove((cell.dataset.pending = painted[number]));
  });
  root.toggleAttribute("data-fresh", isFresh);
  root.toggleAttribute("data-thinking", replyAt > 0);
}

// The computer's reply comes with the answer, so its pause is made by sending the tap late.
function advance() {
  const foreseen = foresee();
  // The next session may know nothing, so the message that it gets must hold the latest snapshot.
  if (!isConnected() && waiting.length === 0) return wake();
  paint(foreseen);
  clearTimeout(pause);
  if (!isConnected()) send(); // Streamlit keeps the message, and sends it on reconnecting
  else if (underWay > 0 || waiting.length === 0) return;
  else if (!foreseen.replyAt) send();
  else pause = setTimeout(send, foreseen.replyAt - roundTrip - performance.now());
}

// What this page's own ledgers and room hold is no news to the server, which has just told it.
const newsIn = (read) => JSON.stringify({ ...read, own: Object.keys(read.own), room: receipt.room });

function send() {
  const [presses, read] = [waiting.slice(0, setup.mostPresses), report()];
  [underWay, sentAt, lastNews] = [presses.length, performance.now(), newsIn(read)];
  const message = {
    snapshot: receipt.snapshot,
    presses: presses.map(({ action, aim }) => [action, aim]),
    report: read,
    dialog: find("[class*=st-key-dialog-]")?.className.match(/st-key-dialog-(\S+)/)[1],
  };
  window.tictactoeChannel.send(JSON.stringify(message));
}

function press(action) {
  waiting.push({ action, aim: receipt.aim, at: performance.now() });
  advance();
}

// Asks for a run, unless one is coming.
function wake() {
  if (receipt && waiting.length === 0) press("wake");
}

function tellNews() {
  if (receipt && newsIn(report()) !== lastNews) wake();
}

function takeReceipt() {
  const [previous, latest] = [receipt, window.tictactoeChannel.receipt];
  if (latest.visit !== previous?.visit) {
    [waiting, underWay, lastNews] = [[], 0, null];
  } else if (latest.landed < previous.landed) {
    return wake(); // from a session that is behind: our snapshot brings it up to date
  } else if (latest.landed > previous.landed) {
    waiting = waiting.slice(latest.landed - previous.landed);
    underWay = Math.max(0, underWay - (latest.landed - previous.landed));
    roundTrip = Math.min(performance.now() - sentAt, roundTrip + 100); // one stall is no guide
  }
  receipt = latest;
  store(receipt);
  receiptWatchers.forEach((watcher) => watcher(receipt, previous));
  early.splice(0).forEach(pressButton);
  advance();
  tellNews();
}

const pressButton = (key) => press(key === "main-button" ? receipt.main : key);

// Says whether the button's press now travels through here, in place of Streamlit's own click.
function takeClick(key) {
  // Streamlit disables every button while offline. Those that matter most go on taking taps.
  const worksOffline = isCell(key) || /^(main-button|.*-ok|.*-cancel)$/.test(key);
  if (!receipt || !key || (button(key).disabled && (isConnected() || !worksOffline))) return false;
  const position = find("[data-position]")?.dataset.position;
  if (isConnected() && position && position !== receipt.position) early.push(key);
  else pressButton(key);
  return true;
}

addEventListener("tictactoe-channel", takeReceipt);
if (window.tictactoeChannel) queueMicrotask(takeReceipt); // once the other scripts have run

