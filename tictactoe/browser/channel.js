// Hands each run's receipt to presses.js, with the means to answer. Either script may load first.

export default function ({ data, setStateValue }) {
  const receipt = JSON.parse(new TextDecoder().decode(data));
  if (!receipt) return;
  window.tictactoeChannel = { receipt, setStateValue };
  dispatchEvent(new Event("tictactoe-channel"));
}
