// Runs before the app, in any browser, so that the page is never blank. The build inlines it.
// biome-ignore-all lint/complexity/useArrowFunction: browsers too old for the app must still parse this
// biome-ignore-all lint/style/useTemplate: likewise
(function () {
  var script = /** @type {HTMLElement} */ (document.currentScript);
  var app = /** @type {HTMLElement} */ (document.getElementById("app"));
  // Where the single file is from here, unless this is it.
  var singleFile = script.getAttribute("data-single-file");
  var unbuilt = script.hasAttribute("src");

  /** @param {string} text @param {boolean} [retry] */
  function say(text, retry) {
    var box = document.getElementById("guard") || document.createElement("div");
    box.id = "guard";
    box.setAttribute("role", "alert");
    box.style.cssText = "max-width:34em;margin:2em auto;padding:0 1em;font:1.1em/1.5 system-ui,sans-serif";
    box.textContent = text;
    if (retry) box.appendChild(retryButton());
    document.body.insertBefore(box, app);
  }

  function retryButton() {
    var button = document.createElement("button");
    button.textContent = "Retry";
    button.style.cssText = "display:block;margin-top:1em;padding:.6em 1.5em;font:inherit";
    button.onclick = reloadAfresh;
    return button;
  }

  /** A plain reload would take an error page, sent in place of a script, from the HTTP cache again. */
  function reloadAfresh() {
    var files = performance.getEntriesByType("resource").flatMap(function (file) {
      return /\.(js|css)$/.test(file.name) ? fetch(file.name, { cache: "reload" }) : [];
    });
    // If the host is out of reach, a reload would put the browser's error page in place of our message.
    Promise.all(files).then(location.reload.bind(location), function () {});
  }

  /** A page on disk may not fetch a file, but it may run one as a script, and so learn whether it is there. */
  function leadTo(/** @type {string} */ file) {
    var probe = document.createElement("script");
    window.onerror = function () {
      return true; // HTML is not a script
    };
    probe.onload = function () {
      location.replace(file + location.hash);
    };
    probe.onerror = explainBuilding;
    probe.src = file;
    say("Opening Abecedary…");
    document.body.appendChild(probe);
  }

  function explainBuilding() {
    say(
      "To open Abecedary without a server you need abecedary.html, the whole app in one file. Download it from the " +
        "hosted site or a release, or run “npm run build” in the project’s folder to make dist/abecedary.html. " +
        "Or run “npm start” to serve the site.",
    );
  }

  function awaitApp() {
    var opening = /^en/.test(navigator.language) ? "Opening " : "";
    app.innerHTML = '<p class="opening">' + opening + "Abecedary…</p>";
    window.addEventListener("reload-afresh", reloadAfresh);
    var placeholder = app.firstChild;
    window.addEventListener("load", function () {
      // The app has drawn itself by now, unless its script was cut, was an error page, or threw.
      if (app.firstChild && app.firstChild !== placeholder) return;
      app.textContent = "";
      say("Abecedary did not load. Check your connection, then retry.", true);
    });
  }

  if (singleFile && location.protocol === "file:") {
    leadTo(singleFile);
  } else if (unbuilt) {
    explainBuilding();
  } else if (!("DecompressionStream" in window && "toSorted" in [])) {
    say("This browser is too old for Abecedary. It needs Chrome 112, Firefox 115 or Safari 16.4, or later.");
  } else {
    awaitApp();
  }
})();
