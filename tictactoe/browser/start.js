// Starts the scripts once for each page, whatever Streamlit mounts again.
// Each takes the parts before it that it needs, and returns what it offers to those after it.
/* global page, predict, storage, presses, feedback, paint, connection, share, keyboard, touch, closing, address, worker */

export default function ({ data, setTriggerValue }) {
  const setup = JSON.parse(new TextDecoder().decode(data));
  window.tictactoeSetup = setup; // its words change with the language
  document.documentElement.lang = setup.words.lang;
  // A page translator may have set it, so it is touched only when our own language changes it.
  if (setup.words.dir !== (window.tictactoeDirection ?? "ltr")) {
    document.documentElement.dir = window.tictactoeDirection = setup.words.dir;
  }
  if (window.tictactoeStarted === setup.version) return;
  // Older scripts, or an older setup, cannot talk to this server. The reload offers to resume.
  if (window.tictactoeStarted) return location.reload();
  window.tictactoeStarted = setup.version;

  const parts = { setup, runWholePage: () => setTriggerValue("reconnected", true) };
  const first = [page, predict, storage, presses, share, paint];
  const theRest = [feedback, connection, keyboard, touch, closing, address, worker];
  for (const part of [...first, ...theRest]) parts[part.name] = part(parts);
}
