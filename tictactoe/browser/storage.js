// Reads and writes our keys, and no others. visit/storage/stored.py says what they are.

export function storage({ setup, page }) {
  const { format } = setup;

  const told = new Map(); // key -> value: what the server has had this page store
  const unsaved = new Set(); // the keys among them that storage has refused
  let latest = { ledgers: [] }; // see `to_store` in receipt.py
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
  const entry = (key) => (unsaved.has(key) ? told.get(key) : readEntry(key));
  const isCount = (value) => Number.isInteger(value) && value > 0 && value <= format.mostGames;
  const textOrNothing = (value) =>
    typeof value === "string" && value.length <= format.mostItemLength ? value : undefined;

  function writeEntry(key) {
    const value = told.get(key);
    // A stored total never falls.
    const isStored = isCount(value) && isCount(readEntry(key)) && readEntry(key) >= value;
    if (isStored || attempt(() => localStorage.setItem(key, JSON.stringify({ [key]: value })))) {
      unsaved.delete(key);
    } else {
      unsaved.add(key);
    }
  }

  const [summed, largest] = [new Set(format.summed), new Set(format.largest)];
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
    const [others, erasures] = [{}, readErasures()];
    for (const key of keys) {
      const [prefix, id] = [key.slice(0, -12), key.slice(-12)];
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

  const storedRooms = () => {
    const rooms = readEntry(format.rooms);
    const isCopy = (room) => Array.isArray(room) && room.every((text) => typeof text === "string");
    return Array.isArray(rooms) ? rooms.filter(isCopy).slice(-format.mostRooms) : [];
  };

  // The newest come last, and the oldest are dropped. An empty copy drops its room.
  function storeRoom([code, copy]) {
    const old = storedRooms();
    if ((Object.fromEntries(old)[code] ?? "") === copy) return;
    const rooms = [...old.filter(([other]) => other !== code), ...(copy ? [[code, copy]] : [])];
    const wrapped = { [format.rooms]: rooms.slice(-format.mostRooms) };
    attempt(() => localStorage.setItem(format.rooms, JSON.stringify(wrapped)));
  }

  function readCopies() {
    const isAskedFor = ([code]) => [code, format.allRooms].includes(latest.copiesOf);
    const rooms = storedRooms().filter(
      ([code, copy]) => (code + copy).length <= format.mostCopyLength,
    );
    return {
      copies_of: latest.copiesOf,
      copies: Object.fromEntries(rooms.filter(isAskedFor)),
      has_games: rooms.length > 0,
    };
  }

  const keptAtLoad = textOrNothing(attempt(() => sessionStorage.getItem(format.kept)));

  function report() {
    if (!reading) {
      const keys = attempt(() => Object.keys(localStorage));
      reading = {
        ...readLedgers(new Set([...(keys ?? []), ...unsaved])),
        is_readable: Boolean(keys),
      };
    }
    return {
      ...reading,
      items: Object.fromEntries(format.items.map((key) => [key, textOrNothing(entry(key))])),
      kept: keptAtLoad,
      ...readCopies(),
      is_hidden: Boolean(latest.room) && document.hidden,
      is_saving: reading.is_readable && unsaved.size === 0,
    };
  }

  // What this page's own ledgers and room hold is no news to the server, which has just told it.
  function newsIn(read) {
    const listed = latest.copiesOf === format.allRooms ? Object.keys(read.copies).sort() : [];
    const asked = latest.room || (read.has_games && latest.copiesOf);
    return JSON.stringify({
      ...read,
      own: Object.keys(read.own),
      copies: listed,
      copies_of: asked,
    });
  }

  // Resume must have every mark that was shown, so the presses behind them are kept with the match.
  let unanswered = { after: 0, keys: [] };
  function keep() {
    const keys = latest.match
      ? unanswered.keys.slice(Math.max(0, latest.landed - unanswered.after))
      : [];
    const text = keys.length > 0 ? JSON.stringify({ ...latest.match, presses: keys }) : latest.kept;
    if (text) attempt(() => sessionStorage.setItem(format.kept, text));
    else if (text === "") attempt(() => sessionStorage.removeItem(format.kept));
  }

  function keepUnanswered(after, keys) {
    unanswered = { after, keys };
    keep();
  }

  function store(next) {
    if (next.visit === latest.visit && next.landed < latest.landed) return; // from a session that is behind
    if (String(next.ledgers) !== String(latest.ledgers)) reading = null;
    latest = next;
    Object.entries(next.copies).forEach(storeRoom);
    keep();
    [...unsaved].forEach(writeEntry);
    for (const [key, value] of Object.entries(next.entries)) {
      if (JSON.stringify(value) === JSON.stringify(told.get(key))) continue;
      told.set(key, value);
      writeEntry(key);
      if (key === format.erasures) removeErasedRecords();
    }
  }

  let seen = null;
  page.watch(() => {
    const text = page.find("[data-to-store]")?.dataset.toStore;
    if (text && text !== seen) store(JSON.parse((seen = text)));
  });

  const watchers = [];
  const tellWatchers = () => watchers.forEach((watcher) => watcher());

  // Another tab's games show here at once.
  addEventListener("storage", ({ key }) => {
    if (key !== null && !key.startsWith("tictactoe.")) return;
    if (key?.startsWith(format.games) && told.has(key)) return writeEntry(key); // it must never fall
    if (key !== format.rooms) reading = null;
    tellWatchers();
  });

  // The friend sees who is away, and a phone that comes back checks its connection.
  document.addEventListener("visibilitychange", tellWatchers);

  return {
    report,
    newsIn,
    keepUnanswered,
    position: () => latest.position,
    watch: (watcher) => watchers.push(watcher),
  };
}
