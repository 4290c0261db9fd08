// Reads, adds up and writes our keys, and no others. stored.py says what they are.

export function storage({ setup: { format }, page }) {
  const unsaved = new Map(); // key -> value: what storage has refused
  let latest = { ledgers: [], entries: {} }; // see `ToStore` in stored.py
  let reading = null; // kept until storage changes: there may be thousands of ledgers
  const { add: onChange, tell: tellWatchers } = page.newWatchers();

  // Storage throws when it is blocked or full, and may hold anything.
  function attempt(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  // Every value is wrapped under its own key, as streamlit-local-storage does it.
  const readEntry = (key) => attempt(() => JSON.parse(localStorage.getItem(key))[key]);
  const entry = (key) => (unsaved.has(key) ? unsaved.get(key) : readEntry(key));
  const countIn = (value) =>
    Number.isInteger(value) && value > 0 && value <= format.mostGames ? value : 0;

  // The server would refuse a whole message that is too long, or holds half a character.
  function sendable(text, mostLength = format.mostItemLength) {
    const isText = typeof text === "string" && !/\p{Surrogate}/u.test(text);
    return isText && JSON.stringify(text).length <= mostLength ? text : undefined;
  }

  // Null removes the key. A stored total never falls.
  function write(key, value) {
    unsaved.set(key, value);
    reading = null;
    attempt(() => {
      const isStored = countIn(value) && countIn(readEntry(key)) >= value;
      if (value === null) localStorage.removeItem(key);
      else if (!isStored) localStorage.setItem(key, JSON.stringify({ [key]: value }));
      unsaved.delete(key);
    });
  }

  function addRecord(ledger, fields) {
    for (const [name, value] of Object.entries(fields?.constructor === Object ? fields : {})) {
      if (format.summed.includes(name)) ledger[name] = (ledger[name] ?? 0) + countIn(value);
      if (format.largest.includes(name) && Number.isInteger(value) && value <= format.mostLargest) {
        ledger[name] = Math.max(ledger[name] ?? 0, value);
      }
    }
  }

  function read() {
    const stored = attempt(() => Object.keys(localStorage));
    const own = Object.fromEntries(latest.ledgers.map((id) => [id, {}]));
    const [others, rooms, records] = [{}, [], []];
    const erasures = countIn(entry(format.erasures));
    for (const key of new Set([...(stored ?? []), ...unsaved.keys()])) {
      const [, prefix, id] = key.match(/^(.*\.)([0-9a-f]{12}|[0-9a-f]{20})$/) ?? [];
      const ledger = own[id] ?? others;
      if (prefix === format.games) ledger.games = (ledger.games ?? 0) + countIn(entry(key));
      if (prefix === format.skipped && own[id]) ledger.skipped = countIn(entry(key));
      if (prefix === `${format.record}${erasures}.`) addRecord(ledger, entry(key));
      if (prefix?.startsWith(format.record)) records.push(key);
      const copy = prefix === format.room && sendable(entry(key)?.copy, format.mostCopyLength);
      if (copy) rooms.push([id, copy]);
    }
    return { own, others, erasures, rooms, records, isReadable: Boolean(stored) };
  }

  const readTab = (key, most) => attempt(() => sendable(sessionStorage.getItem(key), most));
  const atLoad = {
    saved_game: readTab(format.savedGame, format.mostSavedLength),
    saved_link: readTab(format.savedLink, format.mostCopyLength),
    own_chapters: readTab(format.ownChapters),
    languages: navigator.languages.slice(0, 10),
  };

  function report() {
    const { own, others, erasures, rooms, isReadable } = (reading ??= read());
    const asked = rooms.filter(([code]) => [code, format.allRooms].includes(latest.copiesOf));
    return {
      ...(latest.isRead ? {} : atLoad),
      own,
      others,
      erasures,
      items: Object.fromEntries(format.items.map((key) => [key, sendable(entry(key))])),
      copies_of: latest.copiesOf,
      copies: Object.fromEntries(asked.slice(0, format.mostCopies)),
      has_games: rooms.length > 0,
      is_hidden: document.hidden,
      is_readable: isReadable,
      is_saving: isReadable && unsaved.size === 0,
    };
  }

  // Resume must have every mark that was shown, so the presses behind them are kept with the match.
  function saveGame({ isAhead, made, endings }, atAnEnding) {
    if (atAnEnding && endings.length > 0) countEndings(endings, atAnEnding);
    const texts = { ...latest.inTab };
    if (isAhead && latest.soFar) {
      const { game, part } = latest.soFar;
      (game[part] ?? game).presses = made.map(({ id }) => id);
      texts[format.savedGame] = JSON.stringify(game);
    }
    for (const [key, text] of Object.entries(texts)) {
      attempt(() => (text ? sessionStorage.setItem(key, text) : sessionStorage.removeItem(key)));
    }
  }

  // Before it is shown, and without the server: see endings.py.
  function countEndings(endings, { gamesKey, games, untilToast, records }) {
    write(gamesKey, games + endings.length);
    for (const [key, fields] of Object.entries(records[endings[0]] ?? {})) write(key, fields);
    if (untilToast && endings.length >= untilToast) write(format.toast, "due");
  }

  function store(next) {
    const [before, wasSaving] = [latest, unsaved.size === 0];
    latest = next;
    if (String(next.ledgers) !== String(before.ledgers)) reading = null;
    for (const [key, value] of [...unsaved]) write(key, value);
    for (const [key, value] of Object.entries(next.entries)) {
      if (JSON.stringify(value) === JSON.stringify(before.entries[key])) continue;
      write(key, value);
      if (key !== format.erasures) continue;
      const isErased = (record) => !record.startsWith(`${format.record}${value}.`);
      for (const record of read().records.filter(isErased)) write(record, null);
    }
    if (wasSaving !== (unsaved.size === 0)) tellWatchers();
  }

  // Formats 2 and 3 kept every room under one key, where two tabs could overwrite each other's.
  attempt(() => {
    for (const [code, copy] of readEntry(format.oldRooms).filter(Array.isArray)) {
      if (sendable(code) && !entry(format.room + code)) write(format.room + code, { copy });
    }
    if (unsaved.size === 0) write(format.oldRooms, null);
  });

  function readAgain() {
    reading = null;
    tellWatchers();
  }

  // Another tab's games show here at once.
  addEventListener("storage", ({ key }) => {
    if (countIn(latest.entries[key])) write(key, latest.entries[key]); // a total must never fall
    if (key === null || key.startsWith("tictactoe.")) readAgain();
  });

  // A page that was put away may have heard of no writes. Its report also says who is away.
  for (const event of ["visibilitychange", "pageshow"]) addEventListener(event, readAgain, true);

  return { report, store, saveGame, onChange };
}
