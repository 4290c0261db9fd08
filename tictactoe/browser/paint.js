// Shows what predict.js expects, until the server's own drawing takes over.

export function paint({ page, presses, feedback }) {
  let predicted = null;
  const overwritten = new Set(); // the keys of the parts that have our words

  function paintMarks() {
    page.cellButtons().forEach((button, cell) => {
      const expected = `${predicted.board[cell]} ${cell === predicted.leaving ? "leaving" : ""}`;
      if (predicted.isAhead) button.dataset.expected = expected;
      else delete button.dataset.expected;
      const mark = predicted.moves.includes(cell, predicted.confirmed) && predicted.board[cell];
      if (!mark) {
        delete button.dataset.pending;
      } else if (button.dataset.pending !== mark) {
        button.dataset.pending = mark;
        queueMicrotask(() => feedback.soundMove(mark)); // if it fails, the rest is still painted
      }
    });
    page.root.toggleAttribute("data-fresh", Boolean(predicted.isFresh));
  }

  // With nothing expected, the server's own words stay, or come back.
  function paintText(key, expected, fromServer) {
    const line = page.find(`.st-key-${key} p`);
    if (!line || !(expected || overwritten.delete(key))) return;
    if (expected) overwritten.add(key);
    if (line.textContent !== (expected || fromServer)) line.textContent = expected || fromServer;
  }

  function paintWords() {
    const [ack, { isAhead, isAsking, isFresh, mainLabel }] = [presses.ack(), predicted];
    const isWaiting = isAsking && !page.isConnected();
    const status = isWaiting ? page.words().waitingToRestart : isAhead && predicted.status;
    paintText("status", status, ack.status);
    // Not for every move, or a page translator's label would blink.
    paintText("main-button", (isFresh || mainLabel !== ack.mainLabel) && mainLabel, ack.mainLabel);
    if (status) page.root.dataset.turn = predicted.turn;
    else delete page.root.dataset.turn;
  }

  function paintAll() {
    if (!predicted) return;
    paintMarks();
    paintWords();
  }

  presses.onPrediction((latest) => {
    predicted = latest;
    paintAll();
  });
  page.watch(paintAll);
}
