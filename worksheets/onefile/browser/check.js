// Starts the page, or says that the browser is too old. It keeps to syntax that any browser can read.
// biome-ignore-all lint: newer syntax would stop an old browser before it could show the message

(function () {
  /** @param {string} id */
  function textOf(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id)).textContent || "";
  }

  var hasWasm = typeof WebAssembly === "object" && "Tag" in WebAssembly;
  if (hasWasm && "DecompressionStream" in window && "structuredClone" in window && "ariaCurrent" in Element.prototype) {
    var script = document.createElement("script");
    script.type = "module";
    script.textContent = textOf("page-script");
    document.head.appendChild(script);
    return;
  }

  var failures = JSON.parse(textOf("failures"));
  var tags = navigator.languages || [navigator.language || "en"];
  var language = "en";
  for (var index = tags.length - 1; index >= 0; index--) {
    if (failures[tags[index].slice(0, 2)]) language = tags[index].slice(0, 2);
  }
  var failure = failures[language].browser_too_old;
  var view = /** @type {HTMLElement} */ (document.getElementById("view"));
  document.documentElement.lang = language;
  view.className = "too-old";
  view.appendChild(document.createElement("h2")).textContent = failure.cause.charAt(0).toUpperCase() + failure.cause.slice(1);
  view.appendChild(document.createElement("p")).textContent = failure.remedy;
})();
