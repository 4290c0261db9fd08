// Shows what predict.js expects, and the connection's notice, until the server's drawing takes over.

export function paint({ page, presses }) {
  let predicted = null;
  let notice = [];
  const overwritten = new Map(); // the keys of the parts that have our words, and those words

  function setData(element, name, isSet, value = "") {
    if (isSet) element.dataset[name] = value;
    else delete element.dataset[name];
  }

  function paintMarks({ board, moves, confirmed, leaving, isAhead, isFresh, variant }) {
    document.querySelectorAll(".st-key-board button").forEach((button, cell) => {
      const isPending = board[cell] && moves.includes(cell, confirmed);
      // Painting a square restyles it, and a classic move changes only its own.
      const mayChange = isAhead && (isPending || isFresh || variant !== "Classic");
      setData(button, "expected", mayChange, board[cell] + (cell === leaving ? " leaving" : ""));
      setData(button, "pending", isPending, board[cell]);
    });
    setData(page.root, "fresh", isFresh);
  }

  // With nothing expected, the server's own words stay, or come back.
  function paintText(key, fromServer, expected, link) {
    const line = page.find(`.st-key-${key} p`);
    const text = expected || fromServer || "\u00a0";
    if (!line || !(expected || overwritten.delete(key))) return;
    const isTranslated = line.firstElementChild && overwritten.get(key) === text;
    if (expected) overwritten.set(key, text);
    if (line.textContent === text || isTranslated) return;
    line.replaceChildren(link ? Object.assign(link, { textContent: text }) : text);
  }

  function paintWords({ isAhead, isAsking, isFresh, turn, result, status, main }, ack) {
    const isWaiting = isAsking && !page.isConnected();
    const headline = isWaiting ? page.words().waitingToRestart : isAhead && status;
    paintText("status", ack.status, headline);
    paintText("sentence", ack.sentence, ...notice);
    setData(page.root, "notice", notice[0]);
    setData(page.root, "turn", headline, turn);
    setData(page.root, "result", headline && result, result);
    // Not for every move, or a page translator's label would blink.
    const isChanged = isFresh || main?.label !== ack.mainLabel;
    paintText("main-button", ack.mainLabel, isChanged && main?.label);
  }

  function paintAll() {
    if (!predicted) return;
    paintMarks(predicted);
    paintWords(predicted, presses.ack());
  }

  presses.onPrediction((latest) => {
    const isSameBoard = String(latest.moves) === String(predicted?.moves);
    if (!isSameBoard) page.find("[data-beckons]")?.removeAttribute("data-beckons");
    predicted = latest;
    paintAll();
  });
  page.watch(paintAll);

  // A finished board takes no taps, so one there points to the way on. This hears it before touch.js.
  function beckon({ target }) {
    if (!predicted?.result || !target.closest(".st-key-board")) return;
    if (presses.actionOf("cell-0").effect !== "tap") return; // in the course, it leads on itself
    const main = page.find(".st-key-pass-turn") ?? page.find(".st-key-main-button");
    main.toggleAttribute("data-beckons", true);
    for (const motion of main.getAnimations({ subtree: true })) motion.play();
  }
  addEventListener("click", beckon, { capture: true });

  function showNotice(text, link) {
    notice = [text, link];
    paintAll();
  }
  return { showNotice };
}
