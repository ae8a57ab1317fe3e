// The loading and failure screens. Plain old JavaScript and no module, so that a browser too old for the game can say so.
// deno-lint-ignore-file no-var no-inner-declarations no-prototype-builtins
window.loadingScreen = (function () {
  var config = JSON.parse(document.getElementById("config").textContent);
  var screen = document.getElementById("loading");
  var LANGUAGE = "loveletter.language";
  var NETWORK_ERROR = /^(TypeError|AbortError).*(fetch|network|load failed|abort)/i; // browsers differ in wording
  var language = chooseLanguage();
  var words = config.sentences[language];
  var state = "loading";

  // As `best_language` in loveletter/text/words.py does.
  function chooseLanguage() {
    var wishes = (navigator.languages || [navigator.language || ""]).slice();
    try {
      wishes.unshift(localStorage.getItem(LANGUAGE) || "");
    } catch (_refused) {
      // The browser's own languages decide.
    }
    for (var index = 0; index < wishes.length; index += 1) {
      var subtags = wishes[index].toLowerCase().split(/[-_]/);
      for (var at = 1; at <= subtags.length; at += 1) {
        var key = at < subtags.length ? subtags[0] + "-" + subtags[at] : subtags[0];
        if (config.deviceTags.hasOwnProperty(key)) return config.deviceTags[key];
      }
    }
    return "en";
  }

  function declareLanguage() {
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
  }

  function part(name) {
    return /** @type {HTMLElement} */ (screen.querySelector("." + name));
  }

  function label() {
    document.title = words["app.name"];
    part("title").textContent = words["loading.title"];
    part("note").textContent = words["loading.progress"];
    part("bar").setAttribute("aria-label", words["loading.progress"]);
    part("retry").textContent = words["loading.retry"];
  }

  function progress(share) {
    part("bar").setAttribute("aria-valuenow", String(Math.round(100 * share)));
    part("bar > *").style.transform = "scaleX(" + share + ")";
  }

  function fail(reason, file) {
    if (state === "done" || state === "halted") return;
    state = screen.className = "failed";
    part("reason").textContent = words["loading." + reason].split("{file}").join(file);
    part("retry").focus();
  }

  function retry() {
    location.reload();
  }

  // Says why the start waits, and resolves when the player touches the way on.
  function pause(reason, wayOn) {
    fail(reason);
    part("retry").textContent = words["loading." + wayOn];
    return new Promise(function (resolve) {
      part("retry").onclick = function () {
        state = "loading";
        screen.className = "";
        part("reason").textContent = "";
        part("retry").onclick = retry;
        label();
        resolve(undefined);
      };
    });
  }

  function statusOf(file) {
    return new Promise(function (resolve) {
      var request = new XMLHttpRequest();
      request.open("HEAD", file);
      request.timeout = 5000;
      request.onloadend = function () {
        resolve(request.status);
      };
      request.send();
    });
  }

  // Asks the host for the scripts and the other `files` of a start, to tell a missing one from a lost network.
  function explain(cause, others) {
    var files = config.scripts.concat(others);
    Promise.all(files.map(statusOf)).then(function (answers) {
      var cutOff = NETWORK_ERROR.test(cause);
      for (var index = 0; index < files.length; index += 1) {
        if (answers[index] >= 400 && answers[index] < 500) return fail("missing_file", files[index]);
        if (answers[index] !== 200) cutOff = true;
      }
      fail(cutOff ? "cut_off" : "failed");
    });
  }

  function lack() {
    if (typeof WebAssembly !== "object") return "no_wasm";
    // The newest things that a start needs: in Chrome and Safari the first, and in Firefox the second.
    var workersHaveTypes = false;
    try {
      new DecompressionStream("deflate-raw");
      // That is no address, so the options are read and nothing starts.
      new Worker("//[", {
        get type() {
          workersHaveTypes = true;
          return undefined;
        },
      });
    } catch (_expected) {
      // What matters is how far it got.
    }
    return workersHaveTypes ? null : "too_old";
  }

  declareLanguage();
  // Flutter puts the language of its own widgets there, which would give a screen reader the wrong voice.
  new MutationObserver(declareLanguage).observe(document.documentElement, { attributeFilter: ["lang"] });
  label();
  part("retry").onclick = retry;
  progress(0);
  var lacking = lack();
  if (lacking) fail(lacking);
  // The page's main script takes this over, unless the browser cannot even parse it.
  window.onerror = function () {
    fail(lacking || "too_old");
  };

  return {
    browserSuffices: !lacking,
    language: language,
    words: words,
    progress: progress,
    note: function (sentence) {
      part("note").textContent = sentence;
    },
    fail: fail,
    pause: pause,
    explain: explain,
    scriptFailed: function () {
      if (!lacking) explain("TypeError: a script was not fetched", []);
    },
    // Unlike `fail`, this comes back over a running game, and stays.
    halt: function (reason) {
      words = config.sentences[language] || words;
      state = "loading";
      document.body.appendChild(screen);
      label();
      fail(reason);
      state = "halted";
    },
    finish: function () {
      if (state === "halted") return;
      state = "done";
      screen.className = "done";
      setTimeout(function () {
        if (state === "done") screen.remove();
      }, 200);
    },
    rememberLanguage: function (tag) {
      language = tag;
      declareLanguage();
      document.title = (config.sentences[tag] || words)["app.name"];
      try {
        localStorage.setItem(LANGUAGE, tag);
      } catch (_refused) {
        // The next loading screen is then in the browser's language.
      }
    },
  };
})();
