// Chooses the fonts that Flutter loads before its first frame. Over the network those are the ones of the page's
// language, and the rest wait for Home. From the device it is all of them, as each later one lays the screen out anew.
//
// For a missing glyph Flutter asks for a slice of a Noto font, and asks without end if that fails. So every such
// request gets a valid font: one of our large ones, once, as it then serves all text; a small one otherwise.
import { config } from "./config.js";
import { fileAt } from "./home.js";
import { isLocal } from "./offline.js";
import { interceptFetch } from "./requests.js";

const PREFIX = "fallback/";
const MANIFEST = "assets/FontManifest.json";

export function answerFontRequests() {
  const sent = new Set();
  const families = Object.keys(config.laterFonts);
  const early = isLocal() ? families : (config.languageFonts[document.documentElement.lang] ?? []);
  const waiting = families.filter((family) => !early.includes(family)).map((family) => config.laterFonts[family]);
  const atHome = new Promise((resolve) => {
    new PerformanceObserver((marks) => marks.getEntriesByName("home").length && resolve(true)).observe({ type: "mark" });
  });

  async function answer(slice, next) {
    const file = config.fallback[slice.split("/")[0]] ?? config.fallback["*"];
    if (file && !sent.has(file)) {
      sent.add(file);
      try {
        const response = await next(file);
        if (response.ok) return new Response(await response.arrayBuffer());
      } catch {
        // Offline before the font was stored: boxes for now, and another try with the next missing glyph.
      }
      sent.delete(file);
    }
    return next(config.smallFont);
  }

  async function withEarlyFonts(response) {
    if (!response.ok) return response;
    const asset = (family) => config.laterFonts[family].replace("assets/", "");
    const added = early.map((family) => ({ family, fonts: [{ asset: asset(family) }] }));
    return new Response(JSON.stringify([...(await response.json()), ...added]));
  }

  interceptFetch((resource, options, next) => {
    const file = fileAt(resource);
    if (file === MANIFEST) return next(resource, options).then(withEarlyFonts);
    if (waiting.includes(file)) return atHome.then(() => next(resource, { ...options, cache: "no-cache" }));
    return file.startsWith(PREFIX) ? answer(file.slice(PREFIX.length), next) : next(resource, options);
  });
}
