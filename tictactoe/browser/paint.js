// Shows what predict.js expects, until the server's own drawing takes over.

export function paint({ page, presses, feedback }) {
  let predicted = null;
  let isStatusOurs = false;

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
        feedback.soundMove(mark);
      }
    });
    page.root.toggleAttribute("data-fresh", predicted.isFresh);
  }

  // Null leaves the server's own status.
  function expectedStatus() {
    if (predicted.isAsking && !page.isConnected()) return page.words().waitingToRestart;
    if (!predicted.isAhead || Object.keys(predicted.statuses).length === 0) return null;
    // A result waits for the server, which counts it.
    return predicted.statuses[predicted.turn] ?? page.words().resultOnItsWay;
  }

  function paintStatus() {
    const line = page.find(".st-key-status p");
    const expected = expectedStatus();
    if (!line || (expected === null && !isStatusOurs)) return;
    isStatusOurs = expected !== null;
    const text = expected ?? presses.ack().status;
    if (line.textContent !== text) line.textContent = text;
    if (isStatusOurs) page.root.dataset.turn = predicted.turn;
    else delete page.root.dataset.turn;
  }

  function paintAll() {
    if (!predicted) return;
    paintMarks();
    paintStatus();
  }

  presses.onPrediction((latest) => {
    predicted = latest;
    paintAll();
  });
  page.watch(paintAll);
}
