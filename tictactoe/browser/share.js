// Share and Copy, which only the page can do, and only straight after a tap. ui/invite.py leaves the text.

export function share({ page, presses }) {
  const textIn = (part) => decodeURIComponent(part.querySelector("[data-send]").dataset.send);

  // Plain http, as on a home network, has no navigator.clipboard.
  function copy() {
    getSelection().selectAllChildren(page.find(".st-key-invite-link"));
    const asPlainText = (event) => {
      event.clipboardData.setData("text/plain", textIn(page.dialog()));
      event.preventDefault();
    };
    addEventListener("copy", asPlainText, { once: true });
    if (!document.execCommand("copy")) return; // the link stays selected, to be copied by hand
    getSelection().removeAllRanges();
    page.button("invite-copy").dataset.done = page.words().copied;
    page.button("invite-copy").setAttribute("aria-label", page.words().copied);
    presses.press("shared");
  }

  async function openSheet(text, otherwise) {
    // As one text: given a text and a link, some apps keep only one of them.
    const content = text.includes("\n") ? { text } : { url: text };
    try {
      await navigator.share({ title: page.find("h1").textContent, ...content });
      presses.press("shared");
      if (page.dialogName() === "invite") presses.press("invite-cancel");
    } catch ({ name }) {
      if (["AbortError", "InvalidStateError"].includes(name)) return; // closed, or open already
      page.root.removeAttribute("data-can-share");
      otherwise();
    }
  }

  function passTurn() {
    const openDialog = () => presses.press("pass-turn");
    if ("canShare" in page.root.dataset) openSheet(textIn(page.find(".st-key-row")), openDialog);
    else if (page.isConnected()) openDialog();
  }

  page.root.toggleAttribute("data-can-share", "share" in navigator);
  return {
    "invite-copy": copy,
    "invite-share": () => openSheet(textIn(page.dialog()), copy),
    "pass-turn": passTurn,
  };
}
