export default function ({ data, setStateValue }) {
  const ack = JSON.parse(new TextDecoder().decode(data));
  if (!ack) return;
  window.tictactoeChannel = { ack, setStateValue }; // for presses.js, which may load later
  dispatchEvent(new Event("tictactoe-channel"));
}
