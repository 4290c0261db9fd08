// Puts the empty board's words into the language that was chosen. Like first_page.js, for any browser.

(function () {
  var key = "tictactoe.v4.language";
  var parts = document.querySelectorAll("[data-words]");
  try {
    var code = JSON.parse(localStorage.getItem(key))[key];
    for (var place = 0; place < parts.length; place++) {
      var text = JSON.parse(parts[place].getAttribute("data-words"))[code];
      if (typeof text !== "string") return;
      parts[place].textContent = text;
      document.documentElement.lang = code.replace("_", "-");
    }
    // eslint-disable-next-line no-unused-vars -- old browsers need the name
  } catch (error) {
    // Nothing is chosen, or storage is blocked: English stays.
  }
})();
