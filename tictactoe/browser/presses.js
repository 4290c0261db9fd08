// Sees that every press reaches the server in order, exactly once.
// One message is under way at a time. The server judges each press, and answers with a receipt.

export function presses({ setup, page, predict, storage }) {
  const REPLY_MS = 400; // from the player's mark to the computer's

  let receipt = null;
  let waiting = []; // presses made since the receipt: { key, gameNumber, at }
  let underWay = 0; // how many of them have been sent
  let [sentAt, roundTrip, lastNews, pause] = [0, 0, null, null];
  const early = []; // keys pressed on a board whose receipt had yet to arrive
  const [receiptWatchers, foresightWatchers] = [[], []];

  const actionOf = ({ key }) => setup.actions[key];
  const foresee = () => predict.foresee(receipt, waiting.map(actionOf));
  const heldTap = () =>
    foresee().isReplyDue
      ? waiting.slice(underWay).findLast((p) => actionOf(p).type === "Tap")
      : null;

  // The computer's reply comes with the answer, so its pause is made by sending the tap late.
  function advance() {
    // The next session may know nothing, so the message that it gets must hold the latest snapshot.
    if (!page.isConnected() && waiting.length === 0) return wake();
    const [foreseen, held] = [foresee(), heldTap()];
    storage.keepUnanswered(receipt.landed, foreseen.isAhead ? waiting.map(({ key }) => key) : []);
    foresightWatchers.forEach((watcher) => watcher(foreseen));
    clearTimeout(pause);
    if (!page.isConnected())
      send(); // Streamlit keeps the message, and sends it on reconnecting
    else if (underWay > 0 || waiting.length === 0) return;
    else if (!held) send();
    else pause = setTimeout(send, held.at + REPLY_MS - roundTrip - performance.now());
  }

  function send() {
    const [sent, report] = [waiting.slice(0, setup.mostPresses), storage.report()];
    [underWay, sentAt, lastNews] = [sent.length, performance.now(), storage.newsIn(report)];
    const message = {
      snapshot: receipt.snapshot,
      presses: sent.map(({ key, gameNumber }) => [key, gameNumber]),
      report,
      frame: [page.dialogName(), ...receipt.frame.slice(1)],
    };
    // Streamlit sends from a timer, which would wait until the browser has drawn the mark.
    const timer = window.setTimeout;
    window.setTimeout = (flush) => queueMicrotask(flush);
    window.tictactoeChannel.setStateValue("message", JSON.stringify(message));
    window.setTimeout = timer;
  }

  // Not on a taken cell, nor under a question that is on its way. Offline, no question can come.
  function canTap(cell) {
    const foreseen = foresee();
    return predict.canTap(foreseen, cell) && !(foreseen.isAsking && page.isConnected());
  }

  function take(widgetKey) {
    const key = receipt.sends[widgetKey] ?? widgetKey;
    const action = setup.actions[key];
    if (!action || (action.type === "Tap" && !canTap(action.cell))) return;
    // The server has not heard of a tap that is held back, so nothing can come of it.
    if (action.type === "Undo" && heldTap()) waiting.splice(waiting.indexOf(heldTap()), 1);
    else waiting.push({ key, gameNumber: receipt.gameNumber, at: performance.now() });
    advance();
  }

  function press(key) {
    if (!receipt || (page.isConnected() && storage.position() !== receipt.position))
      early.push(key);
    else take(key);
  }

  // Asks for a run, unless one is coming.
  function wake() {
    if (receipt && waiting.length === 0) take("wake");
  }

  function tellNews() {
    if (receipt && storage.newsIn(storage.report()) !== lastNews) wake();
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
    receiptWatchers.forEach((watcher) => watcher(receipt, previous));
    early.splice(0).forEach(take);
    advance();
    tellNews();
  }

  let wasConnected = true;
  page.watch(() => {
    if (!receipt || page.isConnected() === wasConnected) return;
    [wasConnected, sentAt] = [page.isConnected(), performance.now()];
    if (wasConnected) return;
    early.splice(0).forEach(take);
    advance();
  });

  storage.watch(tellNews);
  addEventListener("tictactoe-channel", takeReceipt);
  if (window.tictactoeChannel) queueMicrotask(takeReceipt); // once the other scripts have started

  return {
    press,
    wake,
    receipt: () => receipt,
    foreseen: () => receipt && foresee(),
    canTakeBack: () => Boolean(receipt && heldTap()),
    // In milliseconds: since the oldest waiting press, since the last message, and without its answer.
    waited: () => (waiting.length > 0 ? performance.now() - waiting[0].at : 0),
    quiet: () => performance.now() - sentAt,
    unanswered: () => (underWay > 0 ? performance.now() - sentAt : 0),
    onReceipt: (watcher) => receiptWatchers.push(watcher),
    onForesight: (watcher) => foresightWatchers.push(watcher),
  };
}
