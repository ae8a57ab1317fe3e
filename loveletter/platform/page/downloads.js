// Watches what the loaders of Flutter and Pyodide fetch, as neither reports progress and both swallow failures.
import { fileAt } from "./home.js";
import { interceptFetch } from "./requests.js";

// Only the files in `sizes` are watched. `local` ones, which are on the device, arrive too soon to be worth counting.
// Returns a function that ends the watch.
export function watchDownloads(sizes, local, progress, failed) {
  let watching = true;

  async function count(file, body) {
    const reader = body.getReader();
    for (let bytes = 0, part; !(part = await reader.read()).done; ) progress(file, (bytes += part.value.length));
  }

  interceptFetch(async (resource, options, next) => {
    const file = fileAt(resource);
    if (!watching || !(file in sizes)) return next(resource, options);
    // Revalidated, so that the browser's cache cannot mix two versions.
    const response = await next(resource, { ...options, cache: "no-cache" }).catch((error) => {
      failed(error);
      throw error;
    });
    if (!response.ok) failed(`${file}: HTTP ${response.status}`);
    else if (local) progress(file, sizes[file]);
    else count(file, response.clone().body).catch(failed);
    // Streaming compilation insists on a type that not every host knows.
    const mistyped = file.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    if (!mistyped) return response;
    return new Response(response.body, { status: response.status, headers: { "Content-Type": "application/wasm" } });
  });
  return () => (watching = false);
}
