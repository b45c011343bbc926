/**
 * Says that the page is loading, or why it cannot start. It must run where nothing else does, so it
 * is ES5 and no module, and is not bundled. scripts/splash.ts puts its messages into index.html.
 */
(function () {
  var splash = document.getElementById("splash");

  /** A WebAssembly module that only declares the type of a function, which returns a SIMD vector. */
  var USES_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

  /** Only a browser that has module workers reads `type`. The throw keeps it from starting one. */
  function hasModuleWorkers() {
    var read = {};
    try {
      new Worker("", {
        get type() {
          throw read;
        }
      });
    } catch (thrown) {
      return thrown === read;
    }
    return false;
  }

  /** Every browser that has these can also parse our modules. */
  function isCapable() {
    return (
      window.WebAssembly &&
      WebAssembly.validate(new Uint8Array(USES_SIMD)) &&
      window.CompressionStream &&
      window.DecompressionStream &&
      Array.prototype.toSorted &&
      hasModuleWorkers()
    );
  }

  function earlierChoice() {
    try {
      return localStorage.getItem("wordglass:language");
    } catch (_forbidden) {
      return null;
    }
  }

  /** The language is chosen as in www/locales/index.ts. */
  function enter(state) {
    var messages = [].slice.call(splash.querySelectorAll("[data-when]"));
    var tags = [earlierChoice()].concat(navigator.languages || navigator.language, "en");
    var wanted = tags.reduce(function (found, tag) {
      var language = String(tag).split("-")[0].toLowerCase();
      return found.concat(
        messages.filter(function (message) {
          return message.lang === language && message.getAttribute("data-when") === state;
        })
      );
    }, [])[0];
    messages.forEach(function (message) {
      message.hidden = message !== wanted;
    });
    splash.setAttribute("data-state", state);
  }

  function fail() {
    enter("failed");
  }

  if (location.protocol === "file:") return enter("file");
  if (!isCapable()) return enter("unsupported");
  enter("loading");
  // A script that cannot be fetched tells only those who capture. If the page starts after all, the splash goes.
  addEventListener("error", fail, true);
  addEventListener("unhandledrejection", fail);
})();
