// Watches what the loaders of Flutter and Pyodide fetch, as neither reports progress and both swallow failures.
// `local` files, which are on the device, arrive too soon to be worth counting. Returns a function that ends the watch.
export function watchDownloads(local, progress, failed) {
  const plainFetch = self.fetch.bind(self);
  const base = new URL(".", location.href).href;
  let watching = true;

  async function count(file, body) {
    const reader = body.getReader();
    for (let bytes = 0, part; !(part = await reader.read()).done; ) progress(file, (bytes += part.value.length));
  }

  self.fetch = async (resource, options) => {
    const file = new URL(resource.url ?? resource, base).href.slice(base.length);
    if (!watching || !(file in CONFIG.sizes)) return plainFetch(resource, options);
    // Revalidated, so that the browser's cache cannot mix two versions.
    const response = await plainFetch(resource, { ...options, cache: "no-cache" }).catch((error) => {
      failed(error);
      throw error;
    });
    if (!response.ok) failed(`${file}: HTTP ${response.status}`);
    else if (local) progress(file, CONFIG.sizes[file]);
    else count(file, response.clone().body).catch(failed);
    // Streaming compilation insists on a type that not every host knows.
    const mistyped = file.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    if (!mistyped) return response;
    return new Response(response.body, { status: response.status, headers: { "Content-Type": "application/wasm" } });
  };
  return () => (watching = false);
}
