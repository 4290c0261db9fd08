// What a move does besides showing: words for a screen reader and, with Sound on, a tone and a buzz.

export function feedback({ page, presses }) {
  const PITCHES = {
    // in Hz
    O: [523],
    X: [392],
    arrival: [587, 880],
    request: [784, 784, 988],
    win: [523, 659, 784, 1047],
    loss: [392, 330, 262, 196],
    tie: [440, 440],
    right: [659, 880],
    wrong: [294, 220],
  };
  const NOTE_SECONDS = 0.11;

  const announcer = page.addLiveRegion("announcer");
  const announce = (text) => (announcer.textContent = text);
  let audio = null;

  function sound(name, delay) {
    if (!presses.receipt().hasSound || !audio) return;
    PITCHES[name].forEach((frequency, place) => {
      const start = audio.currentTime + delay + place * NOTE_SECONDS;
      const [note, volume] = [
        new OscillatorNode(audio, { type: "triangle", frequency }),
        audio.createGain(),
      ];
      volume.gain.setValueAtTime(0.2, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + 2 * NOTE_SECONDS);
    });
    navigator.vibrate?.(delay ? [30, 60, 30] : 12);
  }

  const soundMove = (mark) => sound(mark, 0);

  // Browsers start audio only from a gesture, and phones suspend it in the background.
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(
      gesture,
      () => presses.foreseen()?.hasSound && (audio ??= new AudioContext()).resume(),
      true,
    );
  }

  presses.onReceipt(({ story, board, ending }, previous) => {
    if (!previous || String(story) === String(previous.story)) return;
    const news = story.filter((sentence) => !previous.story.includes(sentence));
    announce(news.join(" ") || (story.length > 0 ? "Move taken back." : "The board is empty."));

    const isUnheard = (mark, cell) =>
      mark !== " " && mark !== previous.board[cell] && !page.cellButtons()[cell]?.dataset.pending;
    const reply = [...board].find(isUnheard);
    if (reply) soundMove(reply);
    if (ending && !previous.ending) sound(ending, 0.2);
  });

  presses.onReceipt(({ cues }, previous) => {
    for (const cue of cues) if (previous && !previous.cues.includes(cue)) sound(cue, 0.1);
  });

  return { announce, soundMove };
}
