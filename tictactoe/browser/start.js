// Starts the scripts once for each page, whatever Streamlit mounts again.
/* global makers, version -- scripts.py puts them in front of this file */

export default function ({ data }) {
  if (window.tictactoeStarted === version) return;
  // An older release's scripts cannot talk to this server. The reload offers to resume the game.
  if (window.tictactoeStarted) return location.reload();
  window.tictactoeStarted = version;
  const parts = { setup: JSON.parse(new TextDecoder().decode(data)) };
  for (const [name, make] of Object.entries(makers)) parts[name] = make(parts);
}
