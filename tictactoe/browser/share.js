// The invitation's Share and Copy, which only the page can do.

const invitation = () => find(".st-key-invite-link").textContent.trim();

// Plain http, as on a home network, has no navigator.clipboard.
function copyInvitation() {
  getSelection().selectAllChildren(find(".st-key-invite-link"));
  const asPlainText = (event) => {
    event.clipboardData.setData("text/plain", invitation());
    event.preventDefault();
  };
  addEventListener("copy", asPlainText, { once: true });
  if (!document.execCommand("copy")) return; // the link stays selected, to be copied by hand
  getSelection().removeAllRanges();
  button("invite-copy").dataset.done = announcer.textContent = "Copied";
}

function shareInvitation() {
  const refused = (error) => error.name !== "AbortError" && copyInvitation();
  navigator.share({ title: "Tic-Tac-Toe", url: invitation() }).catch(refused);
}

root.toggleAttribute("data-can-share", "share" in navigator);
Object.assign(pageButtons, { "invite-copy": copyInvitation, "invite-share": shareInvitation });

