// Shows what predict.js foresees, until the server's own drawing takes over.

export function paint({ setup, page, presses, feedback }) {
  const BLANK = "\u00a0"; // a result waits for the server, which counts it
  let foreseen = null;
  let isStatusOurs = false;

  function paintMarks() {
    page.cellButtons().forEach((cell, number) => {
      const mark = foreseen.painted[number];
      if (!mark) delete cell.dataset.pending;
      else if (cell.dataset.pending !== mark) feedback.soundMove((cell.dataset.pending = mark));
    });
    page.root.toggleAttribute("data-fresh", foreseen.isFresh);
  }

  function paintTurn() {
    const { isAhead, isReplyDue, statuses, turn } = foreseen;
    const [line, isOurs] = [page.find(".st-key-status p"), isAhead && Boolean(statuses)];
    if (!line || !(isOurs || isStatusOurs)) return;
    const text = !isOurs
      ? presses.receipt().status
      : isReplyDue
        ? "Thinking…"
        : (statuses[turn] ?? BLANK);
    if (line.textContent !== text) line.textContent = text;
    if (isOurs) page.root.dataset.turn = turn;
    else delete page.root.dataset.turn;
    isStatusOurs = isOurs;
  }

  function paintChoices() {
    const { level = null, side = "O" } = foreseen.options ?? {};
    for (const [group, keys] of Object.entries(setup.choices)) {
      page.choiceInputs(group).forEach((input, place) => {
        const action = setup.actions[keys[place % keys.length]];
        input.checked =
          input.type === "checkbox"
            ? foreseen.hasSound
            : action.level === level || action.side === side;
      });
    }
  }

  function paintAll() {
    if (!foreseen) return;
    paintMarks();
    paintTurn();
    paintChoices();
    if (foreseen.closed === page.dialogName()) page.closeDialog();
  }

  presses.onForesight((latest) => {
    foreseen = latest;
    paintAll();
  });
  page.watch(paintAll);
}
