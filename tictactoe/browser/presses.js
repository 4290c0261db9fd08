// Sees that every press reaches the server in order, exactly once.
// One message is under way at a time. The server judges each press, and answers with an ack.

export function presses({ setup, page, predict, storage }) {
  const REPLY_MS = 400; // from the player's mark to the computer's

  let ack = null;
  let waiting = []; // presses made since the ack: { actionId, at, madeOn: the ack of that time }
  let sentCount = 0; // how many of them are in the message under way
  let sentAt = 0;
  let roundTrip = 0;
  let lastNews = null;
  let holdTimer = null;
  const early = []; // widgets pressed on a board whose ack had yet to arrive
  const ackWatchers = [];
  const predictionWatchers = [];

  const isIdle = () => waiting.length === 0;
  const actionOf = ({ actionId }) => setup.actions[actionId];
  const opensOrCloses = ({ effect }) => !["tap", "none"].includes(effect);
  const predicted = () => predict.predictAfter(ack, waiting.map(actionOf));
  const actionIdOf = (widgetKey) => ack?.actionIds[widgetKey] ?? widgetKey;

  // The computer's reply comes with the answer, so its pause is made by sending the tap late.
  function heldTap() {
    if (!predicted().isReplyDue) return null;
    return waiting.slice(sentCount).findLast((press) => actionOf(press).effect === "tap");
  }

  function state() {
    if (!page.isConnected()) return "offline";
    if (sentCount > 0) return "sent";
    if (isIdle()) return "idle";
    return heldTap() ? "holding" : "ready";
  }

  function advance() {
    // The next session may know nothing, so the message that it gets must hold the latest snapshot.
    if (state() === "offline" && isIdle()) return wake();
    const now = predicted();
    const shown = waiting
      .slice(0, waiting.length - now.unseen.length)
      .map((press) => press.actionId);
    storage.saveUnanswered(ack.pressesApplied, shown, now.isAhead);
    predictionWatchers.forEach((watcher) => watcher(now));
    clearTimeout(holdTimer);
    switch (state()) {
      case "ready":
      case "offline": // Streamlit keeps the message, and sends it on reconnecting
        return send();
      case "holding":
        holdTimer = setTimeout(send, heldTap().at + REPLY_MS - roundTrip - performance.now());
    }
  }

  function send() {
    const sent = waiting.slice(0, setup.mostPresses);
    const report = storage.report();
    sentCount = sent.length;
    sentAt = performance.now();
    lastNews = storage.newsIn(report);
    const message = {
      snapshot: ack.snapshot,
      presses: sent.map(({ actionId, madeOn }) => [
        actionId,
        madeOn.gameNumber,
        madeOn.addressesFollowed,
      ]),
      report,
      shell: [page.dialogName(), ...ack.shell.slice(1)],
    };
    window.tictactoeChannel.setStateValue("message", JSON.stringify(message));
  }

  // Not on a taken cell, nor under a question that is on its way. Offline, no question can come.
  function canTap(cell) {
    const now = predicted();
    if (now.unseen.length === 0) {
      return predict.canTap(now, cell) && !(now.isAsking && page.isConnected());
    }
    const leavesBoard = ({ effect }) => ["ask", "other board"].includes(effect);
    return page.isConnected() && !now.unseen.some(leavesBoard);
  }

  function take(widgetKey) {
    const actionId = actionIdOf(widgetKey);
    const action = setup.actions[actionId];
    if (!action || waiting.length >= setup.mostWaiting) return;
    if (action.effect === "tap" && !canTap(action.cell)) return;
    // The server has not heard of a tap that is held back, so nothing can come of it.
    if (actionId === "undo" && heldTap()) {
      waiting.splice(waiting.indexOf(heldTap()), 1);
    } else {
      waiting.push({ actionId, at: performance.now(), madeOn: ack });
    }
    advance();
  }

  function press(widgetKey) {
    const isAckLate = !ack || (page.isConnected() && storage.position() !== ack.position);
    if (isAckLate) early.push(widgetKey);
    else take(widgetKey);
  }

  // Asks for a run, unless one is coming.
  function wake() {
    if (ack && isIdle()) take("wake");
  }

  function tellNews() {
    if (ack && storage.newsIn(storage.report()) !== lastNews) wake();
  }

  function takeAck() {
    const previous = ack;
    const latest = window.tictactoeChannel.ack;
    const applied = latest.pressesApplied - previous?.pressesApplied;
    if (latest.visit !== previous?.visit) {
      waiting = [];
      sentCount = 0;
      lastNews = null;
    } else if (applied < 0) {
      return wake(); // from a session that is behind: our snapshot brings it up to date
    } else if (applied > 0) {
      waiting = waiting.slice(applied);
      sentCount = Math.max(0, sentCount - applied);
      roundTrip = Math.min(performance.now() - sentAt, roundTrip + 100); // one stall is no guide
    }
    ack = latest;
    ackWatchers.forEach((watcher) => watcher(ack, previous));
    early.splice(0).forEach(take);
    tellNews();
    advance();
  }

  page.onConnectionChange(() => {
    if (!ack) return;
    sentAt = performance.now();
    if (page.isConnected()) return;
    early.splice(0).forEach(take);
    advance();
  });

  storage.watch(tellNews);
  addEventListener("tictactoe-channel", takeAck);
  if (window.tictactoeChannel) queueMicrotask(takeAck); // once the other scripts have started

  return {
    press,
    wake,
    ack: () => ack,
    actionOf: (widgetKey) => setup.actions[actionIdOf(widgetKey)],
    answeredDialog: () => waiting.map(actionOf).findLast(opensOrCloses)?.answers,
    canTakeBack: () => Boolean(ack && heldTap()),
    isPersonWaiting: () => waiting.some((press) => press.actionId !== "wake"),
    // In milliseconds: since the oldest waiting press, since the last message, and without its answer.
    waited: () => (waiting.length > 0 ? performance.now() - waiting[0].at : 0),
    quiet: () => performance.now() - sentAt,
    unanswered: () => (sentCount > 0 ? performance.now() - sentAt : 0),
    onAck: (watcher) => ackWatchers.push(watcher),
    onPrediction: (watcher) => predictionWatchers.push(watcher),
  };
}
