// Adds the fonts of the page's language, and of no other, to those that Flutter loads before its first frame.
//
// For a missing glyph Flutter asks for a slice of a Noto font, and asks without end if that fails. So every such
// request gets a valid font: one of our large ones, once, as it then serves all text; a small one otherwise.
import { config } from "./config.js";
import { fileAt } from "./home.js";

const PREFIX = "fallback/";
const MANIFEST = "assets/FontManifest.json";

export function answerFontRequests() {
  const plainFetch = window.fetch.bind(window);
  const sent = new Set();
  const language = document.documentElement.lang; // the loading screen's choice

  async function answer(slice) {
    const file = config.fallback[slice.split("/")[0]] ?? config.fallback["*"];
    if (file && !sent.has(file)) {
      sent.add(file);
      try {
        const response = await plainFetch(file);
        if (response.ok) return new Response(await response.arrayBuffer());
      } catch {
        // Offline before the font was stored: boxes for now, and another try with the next missing glyph.
      }
      sent.delete(file);
    }
    return plainFetch(config.smallFont);
  }

  async function withOwnFonts(response) {
    if (!response.ok) return response;
    const own = Object.entries(config.languageFonts[language] ?? {});
    const added = own.map(([family, file]) => ({ family, fonts: [{ asset: file.replace("assets/", "") }] }));
    return new Response(JSON.stringify([...(await response.json()), ...added]));
  }

  window.fetch = (resource, options) => {
    const file = fileAt(resource);
    if (file === MANIFEST) return plainFetch(resource, options).then(withOwnFonts);
    return file.startsWith(PREFIX) ? answer(file.slice(PREFIX.length)) : plainFetch(resource, options);
  };
}
