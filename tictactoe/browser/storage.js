// Reads and writes our keys, and no others. visit/storage/stored.py says what they are.

export function storage({ setup }) {
  const { format } = setup;

  const told = new Map(); // key -> value: what the server has had this page store
  const unsaved = new Set(); // the keys among them that storage has refused
  let latest = { ledgers: [], entries: {} }; // see `shown` in ack.py
  let reading = null; // kept until storage changes: there may be thousands of ledgers

  // Storage throws when it is blocked or full, and may hold anything.
  function attempt(action) {
    try {
      return action() ?? true;
    } catch {
      return undefined;
    }
  }

  // Every value is wrapped under its own key, as streamlit-local-storage does it.
  const readEntry = (key) => attempt(() => [JSON.parse(localStorage.getItem(key))[key]])?.[0];
  const write = (key, value) =>
    attempt(() => localStorage.setItem(key, JSON.stringify({ [key]: value })));
  const entry = (key) => (unsaved.has(key) ? told.get(key) : readEntry(key));
  const isCount = (value) => Number.isInteger(value) && value > 0 && value <= format.mostGames;
  const textOrNothing = (value) =>
    typeof value === "string" && value.length <= format.mostItemLength ? value : undefined;

  function writeEntry(key) {
    const value = told.get(key);
    // A stored total never falls.
    const isStored = isCount(value) && isCount(readEntry(key)) && readEntry(key) >= value;
    if (isStored || write(key, value)) {
      unsaved.delete(key);
    } else {
      unsaved.add(key);
    }
  }

  const summed = new Set(format.summed);
  const largest = new Set(format.largest);
  const readErasures = () => (isCount(entry(format.erasures)) ? entry(format.erasures) : 0);

  function addRecord(ledger, fields) {
    for (const [name, value] of Object.entries(fields?.constructor === Object ? fields : {})) {
      if (summed.has(name) && isCount(value)) ledger[name] = (ledger[name] ?? 0) + value;
      if (largest.has(name) && Number.isInteger(value) && value <= format.mostLargest) {
        ledger[name] = Math.max(ledger[name] ?? 0, value);
      }
    }
  }

  function readLedgers(keys) {
    const own = Object.fromEntries(latest.ledgers.map((id) => [id, {}]));
    const others = {};
    const erasures = readErasures();
    for (const key of keys) {
      const prefix = key.slice(0, -12);
      const id = key.slice(-12);
      if (!/^[0-9a-f]{12}$/.test(id)) continue;
      const ledger = own[id] ?? others;
      if (prefix === `${format.record}${erasures}.`) addRecord(ledger, entry(key));
      const games = prefix === format.games && entry(key);
      if (isCount(games)) ledger.games = (ledger.games ?? 0) + games;
    }
    return { own, others, erasures };
  }

  function removeErasedRecords() {
    const current = `${format.record}${readErasures()}.`;
    const isErased = (key) => key.startsWith(format.record) && !key.startsWith(current);
    [...unsaved].filter(isErased).forEach((key) => unsaved.delete(key));
    attempt(() =>
      Object.keys(localStorage)
        .filter(isErased)
        .forEach((key) => localStorage.removeItem(key)),
    );
    reading = null;
  }

  // Format 2 kept every room under one key, where two tabs could overwrite each other's.
  function oldRooms() {
    const pairs = readEntry(format.oldRooms);
    const isPair = (pair) => Array.isArray(pair) && pair.every((text) => typeof text === "string");
    return Array.isArray(pairs) ? pairs.filter(isPair).slice(-format.mostRooms) : [];
  }

  function allRooms() {
    const rooms = new Map();
    oldRooms().forEach(([code, copy = ""], place) => {
      const kind = /"moves"|"finished"/.test(copy) ? "played" : "unused";
      rooms.set(code, { code, copy, kind, moved_at: place });
    });
    for (const key of read().roomKeys) {
      const code = key.slice(format.room.length);
      if (typeof entry(key)?.copy === "string") rooms.set(code, { ...entry(key), code });
    }
    return [...rooms.values()];
  }

  // Unused invitations give way first, and then the longest idle. Ended games have places apart.
  function keptRooms() {
    const isUnused = (room) => Number(room.kind === "unused");
    const rooms = allRooms().sort((a, b) => isUnused(a) - isUnused(b) || b.moved_at - a.moved_at);
    const open = rooms.filter((room) => room.kind !== "ended").slice(0, format.mostRooms);
    const ended = rooms.filter((room) => room.kind === "ended").slice(0, format.mostRooms);
    return [...open, ...ended];
  }

  function dropRoom(code) {
    unsaved.delete(format.room + code);
    attempt(() => localStorage.removeItem(format.room + code));
    const others = oldRooms().filter(([other]) => other !== code);
    if (others.length < oldRooms().length) write(format.oldRooms, others);
    reading = null;
  }

  function storeRoom([code, room]) {
    const key = format.room + code;
    if (room === null) return dropRoom(code);
    if (JSON.stringify(entry(key)) === JSON.stringify(room)) return;
    const isNew = !entry(key);
    told.set(key, room);
    writeEntry(key);
    if (!isNew) return;
    reading = null;
    const kept = new Set([code, ...keptRooms().map((other) => other.code)]);
    for (const other of allRooms()) if (!kept.has(other.code)) dropRoom(other.code);
  }

  function readCopies() {
    const fits = ({ code, copy }) => (code + copy).length <= format.mostCopyLength;
    const rooms = keptRooms().filter(fits);
    const asked = rooms.filter(({ code }) => [code, format.allRooms].includes(latest.copiesOf));
    return {
      copies_of: latest.copiesOf,
      copies: Object.fromEntries(asked.map(({ code, copy }) => [code, copy])),
      has_games: rooms.length > 0,
    };
  }

  function readSession(key) {
    const text = attempt(() => [sessionStorage.getItem(key)])?.[0] ?? "";
    return text.length <= format.mostSavedLength ? text : "";
  }

  // Null leaves it as it is.
  function writeSession(key, text) {
    if (text) attempt(() => sessionStorage.setItem(key, text));
    else if (text === "") attempt(() => sessionStorage.removeItem(key));
  }

  const atLoad = {
    saved_game: readSession(format.savedGame),
    saved_link: readSession(format.savedLink),
    languages: navigator.languages.slice(0, 10),
  };

  function read() {
    if (!reading) {
      const stored = attempt(() => Object.keys(localStorage));
      const keys = [...new Set([...(stored ?? []), ...unsaved])];
      reading = {
        ledgers: readLedgers(keys),
        roomKeys: keys.filter((key) => key.startsWith(format.room)),
        isReadable: Boolean(stored),
      };
    }
    return reading;
  }

  function report() {
    const { ledgers, isReadable } = read();
    return {
      ...ledgers,
      ...readCopies(),
      ...(latest.isRead ? {} : atLoad),
      items: Object.fromEntries(format.items.map((key) => [key, textOrNothing(entry(key))])),
      is_hidden: Boolean(latest.room) && document.hidden,
      is_readable: isReadable,
      is_saving: isReadable && unsaved.size === 0,
    };
  }

  // What this page's own ledgers and room hold is no news to the server, which has just told it.
  function newsIn({ own, copies, copies_of, has_games, ...rest }) {
    const isAhead = (id) => (own[id].games ?? 0) > (told.get(format.games + id) ?? 0);
    return JSON.stringify({
      ...rest,
      saved_game: undefined,
      saved_link: undefined,
      languages: undefined,
      has_games,
      ledgers: Object.keys(own).map((id) => [id, isAhead(id) && own[id].games]),
      listed: copies_of === format.allRooms ? Object.keys(copies).sort() : [],
      query: location.search, // an answer can change it after a Back, which the server has followed
      asked: latest.room || (has_games && copies_of),
    });
  }

  // Resume must have every mark that was shown, so the presses behind them are kept with the match.
  function saveGame({ isAhead, seen }) {
    if (!isAhead || !latest.gameSoFar) return writeSession(format.savedGame, latest.savedGame);
    const ids = seen.filter((press) => press.effect !== "none").map((press) => press.id);
    writeSession(format.savedGame, latest.gameSoFar.replace('["*"]', JSON.stringify(ids)));
  }

  function store(next) {
    if (String(next.ledgers) !== String(latest.ledgers)) reading = null;
    const before = latest.entries;
    latest = next;
    Object.entries(next.copies).forEach(storeRoom);
    if (next.isRead || next.savedLink) writeSession(format.savedLink, next.savedLink);
    [...unsaved].forEach(writeEntry);
    for (const [key, value] of Object.entries(next.entries)) {
      if (JSON.stringify(value) === JSON.stringify(before[key])) continue;
      told.set(key, value);
      writeEntry(key);
      if (key === format.erasures) removeErasedRecords();
    }
  }

  const watchers = [];
  const tellWatchers = () => watchers.forEach((watcher) => watcher());

  // Another tab's games show here at once.
  addEventListener("storage", ({ key }) => {
    if (key !== null && !key.startsWith("tictactoe.")) return;
    if (key?.startsWith(format.games) && told.has(key)) writeEntry(key); // it must never fall
    reading = null;
    tellWatchers();
  });

  // The friend sees who is away, and a phone that comes back checks its connection.
  document.addEventListener("visibilitychange", tellWatchers);

  return {
    report,
    newsIn,
    store,
    saveGame,
    watch: (watcher) => watchers.push(watcher),
  };
}
