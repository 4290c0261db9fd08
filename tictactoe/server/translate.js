// Puts the empty board's words into the language that the game will open in. For any browser.

(function () {
  var key = "tictactoe.v4.language";
  var parts = document.querySelectorAll("[data-words]");

  function browsersOwn() {
    var codes = Object.keys(JSON.parse(parts[0].getAttribute("data-words")));
    for (var place = 0; place < navigator.languages.length; place++) {
      var name = navigator.languages[place].split("-")[0];
      for (var ours = 0; ours < codes.length; ours++) {
        if (codes[ours].split("_")[0] === name) return codes[ours];
      }
    }
  }

  try {
    var chosen = JSON.parse(localStorage.getItem(key));
    var code = chosen ? chosen[key] : /room=.*at=/i.test(location.search) && browsersOwn();
    for (var place = 0; place < parts.length; place++) {
      var text = JSON.parse(parts[place].getAttribute("data-words"))[code];
      if (typeof text !== "string") return;
      parts[place].textContent = text;
      document.documentElement.lang = code.replace("_", "-");
    }
    // eslint-disable-next-line no-unused-vars -- old browsers need the name
  } catch (error) {
    // Storage is blocked or spoilt: English stays.
  }
})();
