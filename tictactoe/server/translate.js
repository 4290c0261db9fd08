// Puts the empty board's words into the language that the game will open in. For any browser.

(function () {
  var key = "tictactoe.v4.language";
  var parts = document.querySelectorAll("[data-words]");

  function ours(tag) {
    return Object.keys(JSON.parse(parts[0].getAttribute("data-words"))).filter(function (code) {
      return code.split("_")[0] === tag.split("-")[0];
    })[0];
  }

  try {
    var chosen = JSON.parse(localStorage.getItem(key));
    var link = /room=.*at=|chapter=(\d)/i.exec(location.search);
    var isLink = link && (sessionStorage["tictactoe.v11.chapters"] || "").indexOf(link[1]) < 0;
    var code = chosen ? chosen[key] : isLink && navigator.languages.map(ours).filter(Boolean)[0];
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
