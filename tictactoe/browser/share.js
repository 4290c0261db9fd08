// The invitation's Share and Copy, which only the page can do.

export function share({ page }) {
  const link = () => page.find(".st-key-invite-link");
  const message = () => page.find(".st-key-invite-message")?.textContent.trim();
  const whole = () => [message(), link().textContent.trim()].filter(Boolean).join("\n");

  // Plain http, as on a home network, has no navigator.clipboard.
  function copy() {
    getSelection().selectAllChildren(link());
    const asPlainText = (event) => {
      event.clipboardData.setData("text/plain", whole());
      event.preventDefault();
    };
    addEventListener("copy", asPlainText, { once: true });
    if (!document.execCommand("copy")) return; // the link stays selected, to be copied by hand
    getSelection().removeAllRanges();
    page.button("invite-copy").dataset.done = page.words().copied;
    page.button("invite-copy").setAttribute("aria-label", page.words().copied);
  }

  function send() {
    const refused = (error) => error.name !== "AbortError" && copy();
    // As one text: given a text and a link, some apps keep only one of them.
    const content = message() ? { text: whole() } : { url: whole() };
    navigator.share({ title: page.find("h1").textContent, ...content }).catch(refused);
  }

  page.root.toggleAttribute("data-can-share", "share" in navigator);
  return { "invite-copy": copy, "invite-share": send };
}
