// Sees that every press reaches the server in order, exactly once: one queue, one message at a time.
// Each run sends its position twice (see ack.py). `shown` comes ahead of the board, and says what a
// press means. The `ack` comes behind it, takes answered presses off the queue and lets the next go.

export function presses({ setup, page, predict, storage }) {
  let shown = null;
  let ack = null;
  let waiting = []; // since the ack: an action's fields, with `at` and `madeOn`, the position
  let sentCount = 0; // how many of them are in the message under way
  let sentAt = 0;
  let roundTrip = 0;
  let hasNews = false; // since the last message: storage has changed, or the server has a question
  let sentFrom = location.search; // an answer can change it after a Back that the server has followed
  let holdTimer = null;
  const ackWatchers = page.newWatchers();
  const predictionWatchers = page.newWatchers();

  const onShow = () => shown ?? ack;
  const appliedSince = (earlier, later) =>
    later.visit === earlier?.visit ? later.pressesApplied - earlier.pressesApplied : 0;

  // The server will drop a tap that was made on another board, so it is not shown on this one.
  function predictedOn(position) {
    const isForIt = ({ effect, madeOn = position }) =>
      effect !== "tap" || String(madeOn.screen) === String(position.screen);
    const unanswered = waiting.slice(appliedSince(ack, position));
    return predict.predictAfter(position, unanswered.filter(isForIt));
  }

  // What a button means can change with the board, also with one that is only predicted.
  function actionOf(widgetKey) {
    const predictedId = widgetKey === "main-button" && onShow() && predictedOn(onShow()).main?.id;
    return setup.actions[predictedId || (onShow()?.actionIds[widgetKey] ?? widgetKey)];
  }

  // The computer's reply comes with the answer, so its pause is made by sending the tap late.
  function heldTap() {
    if (!ack || !predictedOn(ack).isReplyDue) return null;
    return waiting.slice(sentCount).findLast((press) => press.effect === "tap");
  }

  function advance() {
    if (!ack) return;
    // Offline too: the next session may know nothing, so its message must hold the latest snapshot.
    const hasToReport = hasNews || location.search !== sentFrom || !page.isConnected();
    if (waiting.length === 0 && hasToReport) return press("wake");
    tell();
    sendWhenDue();
  }

  function tell() {
    storage.saveGame(predictedOn(onShow()), shown?.atAnEnding);
    predictionWatchers.tell(predictedOn(ack));
  }

  function sendWhenDue() {
    clearTimeout(holdTimer);
    if (!page.isConnected()) return send(); // Streamlit keeps it, and sends it on reconnecting
    if (waiting.length === 0 || sentCount > 0) return;
    const held = heldTap();
    if (!held) return send();
    holdTimer = setTimeout(send, held.at + setup.replyMs - roundTrip - performance.now());
  }

  function send() {
    const sent = waiting.slice(0, setup.mostPresses);
    sentCount = sent.length;
    sentAt = performance.now();
    sentFrom = location.search;
    hasNews = false;
    const message = {
      snapshot: ack.snapshot,
      presses: sent.map(({ id, madeOn = ack }) => [id, ...madeOn.screen]),
      report: storage.report(),
      shell: { ...ack.shell, dialog: page.dialogName() },
    };
    window.tictactoeChannel.setStateValue("message", JSON.stringify(message));
  }

  // Says whether it was taken.
  function press(widgetKey) {
    const action = actionOf(widgetKey);
    const madeOn = onShow() ?? undefined; // the very first board may come before either
    if (!action || waiting.length >= setup.mostWaiting) return false;
    const board = action.effect === "tap" && madeOn && predictedOn(madeOn);
    if (board && !predict.takesTap(board, action.cell, page.isConnected())) return false;
    // The server has not heard of a tap that is held back, so nothing can come of it.
    const takenBack = action.id === "undo" && heldTap();
    if (takenBack) waiting.splice(waiting.indexOf(takenBack), 1);
    else waiting.push({ ...action, at: performance.now(), madeOn });
    advance();
    return true;
  }

  // Asks for a run, unless one is coming.
  function wake() {
    if (ack && waiting.length === 0) press("wake");
  }

  let shownText = "";
  function takeShown() {
    const text = page.find("[data-shown]")?.dataset.shown;
    if (!text || text === shownText) return;
    shownText = text;
    const latest = JSON.parse(decodeURIComponent(text));
    if (appliedSince(shown, latest) < 0) return;
    const question = latest.toStore.question;
    hasNews ||= question !== "" && question !== shown?.toStore.question;
    shown = latest;
    storage.store(shown.toStore);
    advance();
  }

  function takeAck() {
    const previous = ack;
    const latest = window.tictactoeChannel.ack;
    const applied = appliedSince(previous, latest);
    if (applied < 0) return wake(); // from a session that is behind: our snapshot updates it
    if (latest.visit !== previous?.visit) {
      waiting = waiting.filter(({ madeOn = latest }) => madeOn.visit === latest.visit);
      sentCount = 0;
      hasNews = true;
    } else if (applied > 0) {
      waiting = waiting.slice(applied);
      sentCount = Math.max(0, sentCount - applied);
      roundTrip = Math.min(performance.now() - sentAt, roundTrip + 100); // one stall is no guide
    }
    ack = latest;
    ackWatchers.tell(ack, previous);
    advance();
  }

  page.onConnectionChange(() => {
    sentAt = performance.now();
    if (!page.isConnected()) advance();
  });
  page.watch(takeShown);
  storage.onChange(() => {
    hasNews = true;
    advance();
  });
  addEventListener("tictactoe-channel", takeAck);
  if (window.tictactoeChannel) queueMicrotask(takeAck); // once the other scripts have started

  return {
    press,
    wake,
    forgetSent: () => (sentCount = 0), // so that the next ack sends them again
    actionOf,
    onShow,
    ack: () => ack,
    // Unless a later press may open it again.
    answeredDialog: () =>
      waiting.findLast(({ effect }) => !["tap", "none"].includes(effect))?.answers,
    isPersonWaiting: () => waiting.some((press) => press.id !== "wake"),
    // In milliseconds: since the oldest waiting press, since the last message, and without its answer.
    waited: () => (waiting.length > 0 ? performance.now() - waiting[0].at : 0),
    quiet: () => performance.now() - sentAt,
    unanswered: () => (sentCount > 0 ? performance.now() - sentAt : 0),
    onAck: ackWatchers.add,
    onPrediction: predictionWatchers.add,
  };
}
