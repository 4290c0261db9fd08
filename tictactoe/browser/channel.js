// Hands each run's receipt to presses.js, with the means to answer. Either script may load first.

export default function ({ data, setStateValue }) {
  if (!data) return;
  window.tictactoeChannel = { receipt: JSON.parse(data.json), send: (message) => setStateValue("message", message) };
  dispatchEvent(new Event("tictactoe-channel"));
}
