// Notices a connection that has dropped or gone silent, says so quietly, and gets a new one.

const NOTICE_MS = 2500;
const PATIENCE_MS = 4000; // doubles while new connections bring no answer, to spare a busy server
const PROBE_MS = 2000;
const BROWSER_CONNECTIONS = 6; // to one host

const notice = addLiveRegion("connection-notice");
let socket = null;
let wasConnected = true;
let patience = PATIENCE_MS;
let isProbing = false;

// Streamlit has no way to ask for a new socket, so we note which one it uses.
const sendOnSocket = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  if (this.url.includes("_stcore/stream")) socket = this;
  sendOnSocket.call(this, data);
};

const isOverdue = (limit) =>
  underWay > 0 && performance.now() - sentAt > limit && !find(".st-key-apology");

// After a change of network the browser's idle connections are dead too, and Streamlit would wait
// 15 s on each. Requests that time out close them all.
async function serverAnswers() {
  const health = socket.url.replace(/^ws/, "http").replace("_stcore/stream", "_stcore/health");
  const ask = () => fetch(health, { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) });
  const answers = await Promise.allSettled(Array.from({ length: BROWSER_CONNECTIONS }, ask));
  return answers.some(({ value }) => value?.ok);
}

async function replaceSilentSocket() {
  isProbing = true;
  if ((await serverAnswers()) && isOverdue(patience) && isConnected()) {
    patience *= 2;
    socket.dispatchEvent(new CloseEvent("close")); // a real close would wait for an answer
  }
  isProbing = false;
}

function showNotice() {
  const isLate = waiting.length > 0 && performance.now() - waiting[0].at > NOTICE_MS;
  const text = isLate && !find(".st-key-apology") ? "Waiting for the connection…" : "";
  if (Boolean(text) !== Boolean(notice.textContent)) notice.textContent = text;
}

// Streamlit fetches these when they are first needed, which may be while the network is down.
let unfetched = setup.laterFiles;
function fetchLaterFiles() {
  const [files, base] = [unfetched, find("script[src*='static/js/']").src.split("static/js/")[0]];
  unfetched = [];
  for (const file of files) fetch(base + file).then((got) => got.blob()).catch(() => unfetched.push(file));
}

setInterval(() => {
  showNotice();
  if (!isConnected()) return;
  if (receipt?.wakeSeconds && performance.now() - sentAt > 1000 * receipt.wakeSeconds) wake();
  if (socket && !isProbing && isOverdue(patience)) replaceSilentSocket();
}, 500);

// The friend sees who is away, and a phone that comes back checks its connection.
document.addEventListener("visibilitychange", () => tellNews());
addEventListener("online", () => receipt?.room && wake());

receiptWatchers.push((latest, previous) => {
  if (latest.landed > previous?.landed) patience = PATIENCE_MS;
  showNotice();
  fetchLaterFiles();
});

pageWatchers.push(() => {
  // Streamlit's "Connection error" would cover the board. Once closed, it stays closed.
  if (!isConnected() && !find("[data-st-user-dialog]")) find(".stDialog [aria-label=Close]")?.click();
  if (isConnected() === wasConnected || !receipt) return;
  wasConnected = isConnected();
  sentAt = performance.now();
  if (wasConnected) return;
  early.splice(0).forEach(pressButton);
  advance();
});

