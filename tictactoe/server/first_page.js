// Runs first in every browser, however old, so its syntax is that of 2009.

(function () {
  function sayTooOld() {
    document.documentElement.setAttribute("data-too-old", "");
  }
  // Once the real board is drawn, it covers the sentence.
  addEventListener("error", sayTooOld);
  if (!(window.CSS && CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, red))")))
    sayTooOld();

  // Streamlit's script starts by fetching 375 kB of icons that the game never shows. It gets the
  // text's font instead, which then travels while the socket opens, and not beside that script.
  document.fonts.load = document.fonts.load.bind(document.fonts, '1em "Source Sans"');

  // Browsers have service workers only on https and on loopback.
  addEventListener("load", function () {
    if (navigator.serviceWorker)
      navigator.serviceWorker.register("no-signal.js").catch(console.warn);
  });
})();
