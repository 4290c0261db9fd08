// What the server will make of the presses that it has yet to answer. Pure functions.
// This is the one place where the rules are written again, and a test holds it to rules.py.

export function predict({ setup }) {
  const markOf = (moveIndex) => (moveIndex % 2 === 0 ? "O" : "X");

  const variantOf = ({ variant = "Classic" }) => variant;
  const rulesOf = (game) => setup.variants[variantOf(game)];

  // Nine of "O", "X" and "".
  function boardOf(game) {
    const board = Array(9).fill("");
    const firstKept = game.moves.length - rulesOf(game).marksKept;
    game.moves.forEach((cell, index) => {
      if (index >= firstKept) board[cell] = markOf(index);
    });
    return board;
  }

  function isOver(game) {
    const board = boardOf(game);
    const isComplete = ([a, b, c]) => board[a] && board[a] === board[b] && board[a] === board[c];
    return game.moves.length === rulesOf(game).mostMoves || setup.lines.some(isComplete);
  }

  function computerOf({ level, side = "O" }) {
    if (!level) return "";
    return side === "O" ? "X" : "O";
  }

  function canTap(now, cell) {
    if (now.isUnknown) return false;
    if (now.tapLetsComputerOpen) return true;
    const isYourTurn = now.yourMarks.includes(markOf(now.moves.length));
    return isYourTurn && !boardOf(now)[cell] && !isOver(now);
  }

  function tap(now, cell) {
    if (!canTap(now, cell)) return {};
    if (now.tapLetsComputerOpen) return { tapLetsComputerOpen: false };
    return { moves: [...now.moves, cell], isAsking: false };
  }

  function newGame(pairing) {
    const yourMarks = "OX".replace(computerOf(pairing), "");
    return {
      moves: [],
      confirmed: 0,
      isFresh: true,
      yourMarks,
      pairing,
      variant: variantOf(pairing),
      tapLetsComputerOpen: false,
    };
  }

  // A choice applies at once if no person has moved.
  function choose(now, choice) {
    if (!now.options) return {};
    const options = { ...now.options, ...choice };
    const computersOpening = computerOf(now.pairing) === "O" ? 1 : 0;
    const isUntouched = now.moves.length <= computersOpening;
    const isSame =
      computerOf(options) === computerOf(now.pairing) && variantOf(options) === variantOf(now);
    if (!isUntouched || isSame) return { options };
    return { ...newGame(options), options, isFresh: now.moves.length > 0 || now.isFresh };
  }

  function answer(now, { dialog, is_yes: isYes }) {
    const closed = {
      answered: [...now.answered, dialog],
      isAsking: false,
    };
    if (!isYes) return closed;
    if (dialog !== "restart") return { ...closed, isUnknown: true };
    return now.pairing ? { ...closed, ...newGame(now.options ?? now.pairing) } : closed;
  }

  function start(now) {
    const isCertain = now.pairing && (isOver(now) || now.moves.length === 0);
    return isCertain ? newGame(now.options ?? now.pairing) : { isUnknown: true };
  }

  // What an action changes. After one whose result is unknown, the board takes no taps.
  function change(now, action) {
    switch (action.type) {
      case "Tap":
        return tap(now, action.cell);
      case "Start":
        return start(now);
      case "Restart":
        return { isAsking: true, answered: [] };
      case "Answer":
        return answer(now, action);
      case "ChooseLevel":
        return choose(now, { level: action.level });
      case "ChooseSide":
        return choose(now, { side: action.side });
      case "ChooseVariant":
        return choose(now, { variant: action.variant });
      case "SetSwitch":
        return { hasSound: action.is_on };
      case "PlayComputer":
        return { yourMarks: "O", pairing: { level: "Medium", variant: now.variant } };
      case "Reply":
        return action.is_yes ? { isUnknown: true } : {};
      case "Wake":
      case "Hint":
      case "Withdraw":
        return {};
      default:
        return { isUnknown: true, answered: [] };
    }
  }

  function predictAfter({ moves, basis, options, hasSound }, actions) {
    let now = {
      yourMarks: "",
      ...basis,
      moves,
      confirmed: moves.length, // how many of the moves the server has drawn
      options,
      hasSound,
      answered: [], // dialogs
      isFresh: false, // whether the server's marks belong to an earlier game
    };
    let known = 0; // how many of the actions the page can show
    for (const action of actions) {
      now = { ...now, ...change(now, action) };
      if (!now.isUnknown) known += 1;
    }
    const isAhead = now.isFresh || now.moves.length > now.confirmed;
    const turn = isOver(now) ? "" : markOf(now.moves.length);
    return {
      ...now,
      known,
      isAhead,
      turn,
      board: boardOf(now),
      leaving: turn ? now.moves.at(-rulesOf(now).marksKept) : undefined,
      pending: now.moves.slice(now.confirmed),
      isReplyDue: isAhead && turn !== "" && turn === computerOf(now.pairing ?? {}),
    };
  }

  return { predictAfter, canTap };
}
