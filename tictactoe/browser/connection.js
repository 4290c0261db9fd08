// Notices a connection that has dropped or gone silent, says so quietly, and gets a new one.

export function connection({ setup, page, presses, paint, runWholePage }) {
  const NOTICE_MS = 2500;
  const ASLEEP_MS = 12_000;
  const PATIENCE_MS = 4000; // doubles while new connections bring no answer, to spare a busy server
  const PROBE_MS = 2000;
  const BROWSER_CONNECTIONS = 6; // to one host

  let socket = null;
  let patience = PATIENCE_MS;
  let isProbing = false;
  let failedTicks = 0;

  // Streamlit has no way to ask for a new socket, so we note which one it uses.
  const sendOnSocket = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    if (this.url.includes("_stcore/stream")) socket = this;
    sendOnSocket.call(this, data);
  };

  // A new session has no fragment yet, and Streamlit does not always ask for a run. If it has, ours
  // would bring an address that a waiting press may just have changed, and so lead back there.
  page.onConnectionChange(() => {
    const hasAsked = socket?.readyState === WebSocket.OPEN;
    if (page.isConnected() && !hasAsked) runWholePage();
  });

  // A run that fails before app.py begins leaves Streamlit's error in the place of our first part.
  const hasFailed = () => page.find(".apology") || !page.find(".st-key-backstage");
  const isOverdue = () => presses.unanswered() > patience && page.isConnected() && !hasFailed();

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
    if ((await serverAnswers()) && isOverdue()) {
      patience *= 2;
      socket.dispatchEvent(new CloseEvent("close")); // a real close would wait for an answer
    }
    isProbing = false;
  }

  // Back starts a run beside the last, which can fail either. A fault may last, so tries grow rarer.
  function retryFailedRun() {
    failedTicks = hasFailed() && page.isConnected() ? failedTicks + 1 : 0;
    if (!Number.isInteger(Math.log2(failedTicks))) return; // after 1, 2, 4, 8… ticks
    presses.forgetSent();
    runWholePage();
  }

  // Only a load of Community Cloud's outer page wakes an app that has gone to sleep. Its sandbox
  // forbids a link to lead there.
  const reloadLink = Object.assign(document.createElement("a"), { href: "" });
  reloadLink.addEventListener("click", (event) => {
    event.preventDefault();
    parent.location.reload();
  });
  const mayBeAsleep = () => page.isOnCloud && navigator.onLine && presses.waited() > ASLEEP_MS;

  function showNotice() {
    const isCutOff = !page.isConnected() && presses.isPersonWaiting();
    const isLate = !hasFailed() && (isCutOff || presses.waited() > NOTICE_MS);
    if (isLate && mayBeAsleep()) paint.showNotice(page.words().reloadMayHelp, reloadLink);
    else paint.showNotice(isLate ? page.words().waitingForConnection : "");
  }

  // Streamlit fetches these when they are first needed, which may be while the network is down.
  const unfetched = [...setup.laterFiles];
  function fetchLaterFiles() {
    const base = page.find("script[src*='static/js/']").src.split("static/js/")[0];
    for (const file of unfetched.splice(0)) {
      fetch(base + file)
        .then((answer) => answer.blob())
        .catch(() => unfetched.push(file));
    }
  }

  setInterval(() => {
    showNotice();
    retryFailedRun();
    const seconds = presses.ack()?.wakeSeconds;
    if (seconds && page.isConnected() && presses.quiet() > 1000 * seconds) presses.wake();
    if (socket && !isProbing && isOverdue()) replaceSilentSocket();
  }, 500);

  addEventListener("online", () => presses.ack()?.wakeSeconds && presses.wake());

  presses.onPrediction(showNotice);
  presses.onAck((latest, previous) => {
    if (latest.pressesApplied > previous?.pressesApplied) patience = PATIENCE_MS;
    fetchLaterFiles();
  });

  page.watch(() => page.find(".stApp") || location.reload()); // Streamlit's front end has stopped
  // Streamlit's "Connection error" would cover the board or our dialog. Once closed, it stays closed.
  page.watch(() => page.find(".stDialog:not(:has(h2 p)) [aria-label=Close]")?.click());
}
