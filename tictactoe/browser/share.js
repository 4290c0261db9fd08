// The invitation's Share and Copy, which only the page can do.

export function share({ page, feedback }) {
  const link = () => page.find(".st-key-invite-link");

  // Plain http, as on a home network, has no navigator.clipboard.
  function copy() {
    getSelection().selectAllChildren(link());
    const asPlainText = (event) => {
      event.clipboardData.setData("text/plain", link().textContent.trim());
      event.preventDefault();
    };
    addEventListener("copy", asPlainText, { once: true });
    if (!document.execCommand("copy")) return; // the link stays selected, to be copied by hand
    getSelection().removeAllRanges();
    page.button("invite-copy").dataset.done = feedback.announce("Copied");
  }

  function send() {
    const refused = (error) => error.name !== "AbortError" && copy();
    navigator.share({ title: "Tic-Tac-Toe", url: link().textContent.trim() }).catch(refused);
  }

  page.root.toggleAttribute("data-can-share", "share" in navigator);
  return { "invite-copy": copy, "invite-share": send };
}
