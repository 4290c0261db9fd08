// Makes Back close whatever is on top: a dialog or Options, and then a room or the course.
// Each of those has one entry in the history while it is open, and none afterwards.

export function back({ page, presses }) {
  const [push, replace] = [history.pushState.bind(history), history.replaceState.bind(history)];
  const namesRoom = (url) =>
    [...new URL(url).searchParams.keys()].some((name) => /^\s*room\b/i.test(name));

  let address = location.href;
  let depth = history.state?.depth ?? 0; // our entries, up to the current one
  let link = history.state?.link ?? (namesRoom(address) && address); // if the first entry is a room's
  let isTravelling = false;

  const isCovered = () =>
    Boolean(page.sheet() || (page.dialog() && presses.foreseen().closed !== page.dialogName()));
  const isInCourse = () => presses.receipt().isInCourse && !presses.foreseen().isLeaving;

  function withoutRoom() {
    const url = new URL(address);
    url.searchParams.delete("room");
    return url;
  }

  function addEntry(next, behind) {
    replace({ depth, link }, "", behind);
    ({ depth, link } = next);
    push(next, "", address);
  }

  function settle() {
    if (isTravelling || !presses.receipt()) return;
    const isInRoom = namesRoom(address);
    if (link && !isInRoom && depth === 0) addEntry({ depth, link: false }, link); // Back returns to that room
    const wanted = link && !isInRoom ? 0 : (isInRoom ? !link : isInCourse()) + isCovered();
    while (depth < wanted)
      addEntry(
        { depth: depth + 1, link },
        depth === 0 && isInRoom && !link ? withoutRoom() : address,
      );
    isTravelling = depth > wanted;
    if (isTravelling) history.go(wanted - depth);
  }

  // Streamlit would add an entry for each change of the address.
  history.pushState = history.replaceState = (state, title, url) => {
    replace(history.state, "", url);
    address = location.href;
    settle();
  };

  // Streamlit would run the page at every step through the history, and drop the presses under way.
  // Its listener cannot be overtaken, so we find it through React and take it off.
  let part = Object.entries(page.find(".stApp")).find(([name]) =>
    name.startsWith("__reactFiber"),
  )[1];
  while (!part.stateNode?.onHistoryChange) part = part.return;
  const followAddress = part.stateNode.onHistoryChange;
  removeEventListener("popstate", followAddress);

  function closeTop() {
    if (page.sheet()) page.closeSheet();
    else if (page.dialog()) page.closeDialog();
    else presses.press("leave");
  }

  function arrive(event) {
    const [from, wasOurs] = [depth, isTravelling];
    [depth, isTravelling] = [event.state?.depth ?? 0, false];
    const closesTop = !wasOurs && depth === from - 1 && (isCovered() || isInCourse());
    if (wasOurs || closesTop || location.href === address) {
      replace({ depth, link }, "", address);
    } else {
      [address, link] = [location.href, event.state?.link];
      followAddress(); // into or out of a room
    }
    if (closesTop) closeTop();
    else settle();
  }

  addEventListener("popstate", arrive);
  page.watch(settle);
  presses.onReceipt(settle);
}
