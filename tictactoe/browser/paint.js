// Shows what predict.js expects, until the server's own drawing takes over.

export function paint({ page, presses }) {
  let predicted = null;
  const overwritten = new Set(); // the keys of the parts that have our words

  function setData(element, name, isSet, value = "") {
    if (isSet) element.dataset[name] = value;
    else delete element.dataset[name];
  }

  function paintMarks({ board, moves, confirmed, leaving, isAhead, isFresh }) {
    page.cellButtons().forEach((button, cell) => {
      setData(button, "expected", isAhead, `${board[cell]} ${cell === leaving ? "leaving" : ""}`);
      setData(button, "pending", board[cell] && moves.includes(cell, confirmed), board[cell]);
    });
    setData(page.root, "fresh", isFresh);
  }

  // With nothing expected, the server's own words stay, or come back.
  function paintText(key, expected, fromServer) {
    const line = page.find(`.st-key-${key} p`);
    if (!line || !(expected || overwritten.delete(key))) return;
    if (expected) overwritten.add(key);
    if (line.textContent !== (expected || fromServer)) line.textContent = expected || fromServer;
  }

  function paintWords({ isAhead, isAsking, isFresh, turn, status, main }, ack) {
    const isWaiting = isAsking && !page.isConnected();
    const headline = isWaiting ? page.words().waitingToRestart : isAhead && status;
    paintText("status", headline, ack.status);
    setData(page.root, "turn", headline, turn);
    // Not for every move, or a page translator's label would blink.
    const isChanged = isFresh || main?.label !== ack.mainLabel;
    paintText("main-button", isChanged && main?.label, ack.mainLabel);
  }

  function paintAll() {
    if (!predicted) return;
    paintMarks(predicted);
    paintWords(predicted, presses.ack());
  }

  presses.onPrediction((latest) => {
    predicted = latest;
    paintAll();
  });
  page.watch(paintAll);
}
