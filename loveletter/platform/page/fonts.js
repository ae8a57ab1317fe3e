// For a missing glyph Flutter asks for a slice of a Noto font, and asks without end if that fails. So every such
// request gets a valid font: one of our large ones, once, as it then serves all text; a small one otherwise.
export function answerFontRequests() {
  const plainFetch = window.fetch.bind(window);
  const prefix = new URL("fallback/", location.href).href;
  const sent = new Set();

  async function answer(slice) {
    const file = CONFIG.fallback[slice.split("/")[0]] ?? CONFIG.fallback["*"];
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
    return plainFetch(CONFIG.smallFont);
  }

  window.fetch = (resource, options) => {
    const address = new URL(resource.url ?? resource, location.href).href;
    return address.startsWith(prefix) ? answer(address.slice(prefix.length)) : plainFetch(resource, options);
  };
}
