// The loading and failure screens. Plain old JavaScript, so that a browser too old for the game can say so.
var loading = (function () {
  var screen = document.getElementById("loading");
  var LANGUAGE = "loveletter.language";
  var language = chooseLanguage();
  var words = CONFIG.sentences[language];
  var state = "loading";

  function chooseLanguage() {
    var wishes = [].concat(navigator.languages || navigator.language || []);
    try {
      wishes.unshift(localStorage.getItem(LANGUAGE) || "");
    } catch (refused) {}
    var tags = Object.keys(CONFIG.sentences);
    var chosen = "en";
    wishes.some(function (wish) {
      var related = tags.filter(function (tag) {
        return tag.split("-")[0] === wish.toLowerCase().split("-")[0];
      });
      if (related.length) chosen = related.indexOf(wish) < 0 ? related[0] : wish;
      return related.length;
    });
    return chosen;
  }

  function declareLanguage() {
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
  }

  function part(name) {
    return screen.querySelector("." + name);
  }

  function progress(share) {
    part("bar").setAttribute("aria-valuenow", Math.round(100 * share));
    part("bar").firstElementChild.style.transform = "scaleX(" + share + ")";
  }

  function fail(reason, file) {
    if (state === "done") return;
    state = screen.className = "failed";
    part("reason").textContent = words["loading." + reason].split("{file}").join(file);
    part("retry").focus();
  }

  declareLanguage();
  // Flutter puts the language of its own widgets there, which would give a screen reader the wrong voice.
  new MutationObserver(declareLanguage).observe(document.documentElement, { attributeFilter: ["lang"] });
  document.title = words["app.name"];
  part("title").textContent = words["loading.title"];
  part("note").textContent = words["loading.progress"];
  part("bar").setAttribute("aria-label", words["loading.progress"]);
  part("retry").textContent = words["loading.retry"];
  part("retry").onclick = function () {
    location.reload();
  };
  progress(0);
  if (typeof WebAssembly !== "object") fail("no_wasm");
  // The page's main script takes this over, unless the browser cannot even parse it.
  window.onerror = function () {
    fail("no_wasm");
  };

  return {
    progress: progress,
    fail: fail,
    finish: function () {
      state = "done";
      screen.className = "done";
      setTimeout(function () {
        screen.remove();
      }, 200);
    },
    rememberLanguage: function (tag) {
      language = tag;
      declareLanguage();
      document.title = (CONFIG.sentences[tag] || words)["app.name"];
      try {
        localStorage.setItem(LANGUAGE, tag);
      } catch (refused) {}
    },
  };
})();
