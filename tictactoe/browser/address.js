// Keeps a link's pass out of the history. Streamlit would leave it there, under a new entry.

export function address({ presses }) {
  presses.onAck(({ address: { room } }, previous) => {
    if (previous || !room || !location.href.toLowerCase().includes(room)) return;
    // As address.py is about to write it, so that Streamlit finds nothing to add.
    const url = new URL(location.href);
    const embedding = [...url.searchParams].filter(([name]) => name.startsWith("embed"));
    url.search = new URLSearchParams([...embedding, ["room", room]]);
    url.pathname = url.pathname.replace(/room(=|%3d).*/i, "");
    history.replaceState(null, "", url);
  });
}
