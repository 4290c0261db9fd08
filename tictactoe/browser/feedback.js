// What a move does besides showing: words for a screen reader and, with Sound on, a tone and a buzz.

export function feedback({ setup, page, presses }) {
  const MOST_SENTENCES = 4; // of a game that was long under way, only the latest moves are read
  const NOTE_SECONDS = 0.11;

  const announcer = document.body.appendChild(document.createElement("div"));
  Object.assign(announcer, { className: "announcer", ariaLive: "polite" });
  let unspoken = [];

  // A screen reader hears nothing from behind a dialog, so the news waits until it has closed.
  function speak() {
    const isCovered = page.dialog() || announcer.closest("[inert], [aria-hidden=true]");
    if (isCovered || unspoken.length === 0) return;
    announcer.textContent = unspoken.slice(-MOST_SENTENCES).join(" ");
    unspoken = [];
  }
  page.watch(speak);

  let audio = null;

  function sound(name, delay) {
    // A suspended output would keep the notes, and play them all at the next tap.
    if (audio?.state !== "running" && !(audio && navigator.userActivation?.isActive)) return;
    setup.tunes[name].forEach((frequency, place) => {
      const start = audio.currentTime + delay + place * NOTE_SECONDS;
      const note = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = audio.createGain();
      volume.gain.setValueAtTime(0.2, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + 2 * NOTE_SECONDS);
    });
    navigator.vibrate?.(delay ? [30, 60, 30] : 12);
  }

  function followSwitch() {
    // An iPhone's Lockdown Mode has no AudioContext.
    if (presses.ack()?.hasSound && window.AudioContext) {
      audio ??= new AudioContext();
      if (audio.state !== "running") audio.resume().catch(() => {}); // closed meanwhile
    } else {
      audio?.close();
      audio = null;
    }
  }

  // Some browsers start audio only from a gesture, and phones suspend it in the background.
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, followSwitch, true);
  presses.onAck(followSwitch);

  presses.onAck(({ story }, previous) => {
    const known = previous?.story ?? [];
    if (String(story) === String(known)) return;
    const news = story.filter((sentence, place) => sentence !== known[place]);
    const { takenBack, emptyBoard } = page.words();
    if (news.length > 0) unspoken.push(...news);
    else unspoken = [story.length > 0 ? takenBack : emptyBoard];
    speak();
  });

  // The prediction has every move: this page's at once, and any other with its ack.
  let heard = null;
  presses.onPrediction(({ moves }) => {
    const [before, { ending }] = [heard, presses.ack()];
    heard = { moves, ending };
    if (!before || moves.length === 0) return;
    const isNewMove = moves.length > before.moves.length || moves[0] !== before.moves[0];
    if (isNewMove) sound(moves.length % 2 ? "O" : "X", 0);
    if (ending && ending !== before.ending) sound(ending, 0.2);
  });

  presses.onAck(({ cues }, previous) => {
    for (const cue of cues) if (previous && !previous.cues.includes(cue)) sound(cue, 0.1);
  });
}
