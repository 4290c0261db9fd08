// What the server will make of the presses that it has yet to answer. Pure functions.
// This is the one place where the rules are written again, and a test holds it to rules.py.

export function predict({ setup }) {
  const EMPTY_BOARD = " ".repeat(9);
  const HARMLESS = ["Wake", "Hint", "Withdraw"];

  const isFinal = (board) =>
    !board.includes(" ") ||
    setup.lines.some(
      ([a, b, c]) => board[a] !== " " && board[a] === board[b] && board[a] === board[c],
    );
  const mover = (board) => (board.replaceAll(" ", "").length % 2 ? "X" : "O");
  const computerOf = ({ level, side = "O" }) => (!level ? "" : side === "O" ? "X" : "O");
  const canTap = ({ board, turns }, cell) => turns !== "" && board[cell] === " " && !isFinal(board);

  function tap(now, { cell }) {
    if (!canTap(now, cell)) return {};
    const [mark, turns] = [now.turns[0], now.turns.slice(1)];
    if (mark === "-") return { turns };
    const board = now.board.slice(0, cell) + mark + now.board.slice(cell + 1);
    return {
      board,
      turns,
      painted: { ...now.painted, [cell]: mark },
      isUntouched: false,
      isAsking: false,
    };
  }

  function newGame(now) {
    const options = now.options ?? now.pairing;
    const turns = { "": "OXOXOXOXO", X: "O", O: "" }[computerOf(options)];
    return {
      board: EMPTY_BOARD,
      turns,
      painted: {},
      pairing: options,
      isFresh: true,
      isUntouched: true,
    };
  }

  // A choice applies at once if nobody has moved.
  function choose(now, choice) {
    if (!now.options) return {};
    const options = { ...now.options, ...choice };
    const applies = now.isUntouched && computerOf(options) !== computerOf(now.pairing);
    return applies
      ? { ...newGame({ options }), options, isFresh: now.board !== EMPTY_BOARD || now.isFresh }
      : { options };
  }

  function answer(now, { dialog, is_yes: isYes }) {
    const closed = { closed: dialog, isAsking: false };
    if (!isYes || (dialog === "restart" && !now.pairing)) return closed;
    return dialog === "restart" ? { ...closed, ...newGame(now) } : { ...closed, turns: "" };
  }

  function change(now, action) {
    const { type } = action;
    if (type === "Tap") return tap(now, action);
    if (type === "Answer") return answer(now, action);
    if (type === "ChooseLevel") return choose(now, { level: action.level });
    if (type === "ChooseSide") return choose(now, { side: action.side });
    if (type === "SwitchSound") return { hasSound: action.is_on };
    if (type === "Start" && now.pairing && (isFinal(now.board) || now.board === EMPTY_BOARD))
      return newGame(now);
    if (type === "Reply" && !action.is_yes) return {};
    if (type === "Leave") return { turns: "", isLeaving: true };
    if (type === "Restart") return { isAsking: true, closed: null };
    if (type === "PlayComputer")
      return { turns: now.board === EMPTY_BOARD ? "O" : "", pairing: { level: "Medium" } };
    return HARMLESS.includes(type) ? {} : { turns: "", closed: null }; // its result has to be seen first
  }

  // `painted` holds the marks to show early, and `closed` a dialog that has been answered.
  function foresee({ board, forecast, options, hasSound }, actions) {
    const start = { turns: "", ...forecast, board, options, hasSound, painted: {}, isFresh: false };
    const end = actions.reduce((now, action) => ({ ...now, ...change(now, action) }), start);
    const isAhead = end.isFresh || Object.keys(end.painted).length > 0;
    const turn = isFinal(end.board) ? "" : mover(end.board);
    const isReplyDue = isAhead && turn !== "" && turn === computerOf(end.pairing ?? {});
    return { ...end, isAhead, turn, isReplyDue };
  }

  return { foresee, canTap };
}
