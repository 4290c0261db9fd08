// What the server will make of taps and new games that it has yet to answer. Pure functions.
// This is the one place where the rules are written again, and a test holds it to rules.py.

export function predict({ setup }) {
  const markOf = (moveIndex) => (moveIndex % 2 === 0 ? "O" : "X");
  const rulesOf = (now) => setup.variants[now.variant];

  // Nine of "O", "X" and "".
  function boardOf(now) {
    const board = Array(9).fill("");
    const firstKept = now.moves.length - rulesOf(now).marksKept;
    now.moves.forEach((cell, index) => {
      if (index >= firstKept) board[cell] = markOf(index);
    });
    return board;
  }

  // "O wins", "X wins", "tie", or "" while the game goes on.
  function resultOf(now) {
    const board = boardOf(now);
    const isComplete = ([a, b, c]) => board[a] && board[a] === board[b] && board[a] === board[c];
    if (setup.lines.some(isComplete)) return `${markOf(now.moves.length - 1)} wins`;
    return now.moves.length === rulesOf(now).mostMoves ? "tie" : "";
  }

  function canTap(now, cell) {
    const isYourTurn = now.yourMarks.includes(markOf(now.moves.length));
    return now.tapLetsComputerOpen || (isYourTurn && !boardOf(now)[cell] && !resultOf(now));
  }

  // Not under a question that is on its way. Offline none can come, and a tap must show.
  function takesTap(now, cell, isConnected) {
    if (now.unseen.length === 0) return canTap(now, cell) && !(now.isAsking && isConnected);
    return isConnected && !now.unseen.some(({ effect }) => ["ask", "other board"].includes(effect));
  }

  function newGame(now) {
    return { ...now.nextGame, moves: [], confirmed: 0, isFresh: true, tapLetsComputerOpen: false };
  }

  // `endings` has the last cell of each game that has ended, or null for one that the page began.
  function move(now, cell) {
    const moves = [...now.moves, cell];
    const ended = resultOf({ ...now, moves }) ? [now.isFresh ? null : cell] : [];
    return { moves, endings: [...now.endings, ...ended], isAsking: false };
  }

  // What an action changes, or null if only the server can tell. prediction.py names the effects.
  function change(now, { effect, cell }) {
    switch (effect) {
      case "tap":
        if (now.tapLetsComputerOpen) return { tapLetsComputerOpen: false };
        return canTap(now, cell) ? move(now, cell) : {};
      case "start":
        if (now.nextGame && (resultOf(now) || now.moves.length === 0)) return newGame(now);
        return { isAsking: true };
      case "ask":
        return { isAsking: true };
      case "restart":
        return { isAsking: false, ...(now.nextGame && newGame(now)) };
      case "close":
        return { isAsking: false };
      default:
        return effect === "none" ? {} : null;
    }
  }

  function predictAfter({ moves, basis }, actions) {
    // `confirmed` counts the moves that the server has drawn, and a fresh board has lost them all.
    let now = { ...basis, ...basis.game, moves, confirmed: moves.length, endings: [] };
    const unseen = [...actions];
    for (const action of actions) {
      const changed = change(now, action);
      if (!changed) break;
      now = { ...now, ...changed };
      unseen.shift();
    }
    const turn = resultOf(now) ? "" : markOf(now.moves.length);
    const isAhead = now.isFresh || now.moves.length > now.confirmed;
    const [label, , id] = (turn ? now.mainInPlay : now.mainAtEnd) ?? []; // a `Button`
    return {
      ...now,
      made: actions.slice(0, actions.length - unseen.length).filter((one) => one.effect !== "none"),
      unseen,
      isAhead,
      turn,
      result: resultOf(now),
      status: now.statuses[turn || resultOf(now)],
      main: isAhead ? { label, id } : null,
      board: boardOf(now),
      leaving: turn ? now.moves.at(-rulesOf(now).marksKept) : undefined,
      isReplyDue: isAhead && turn === now.computer,
    };
  }

  return { predictAfter, takesTap };
}
