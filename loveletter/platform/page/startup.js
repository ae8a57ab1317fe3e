// Follows a start: moves the bar and, when something goes wrong, has the loading screen say why.
import { forgetMemory } from "../worker/memory.js";
import { config } from "./config.js";
import { watchDownloads } from "./downloads.js";
import { fileAt } from "./home.js";

const STALLED_MS = 30_000;
const DOWNLOAD_SHARE = 0.85;
const { loadingScreen } = window;

export function followStart(files, local) {
  const total = files.reduce((sum, file) => sum + config.sizes[file], 0);
  const received = new Map();
  let over = false;
  let stall;

  function progress(file, bytes) {
    if (over || !files.includes(file)) return;
    received.set(file, Math.min(bytes, config.sizes[file]));
    const sum = [...received.values()].reduce((a, b) => a + b);
    loadingScreen.progress((DOWNLOAD_SHARE * sum) / total);
    awaitMore();
  }

  // Only the counted downloads can be seen to stall. The start goes on, and clears the message if it ends.
  function awaitMore() {
    clearTimeout(stall);
    const partial = [...received].some(([file, bytes]) => bytes < config.sizes[file]);
    if (partial || !received.size) stall = setTimeout(() => loadingScreen.fail("cut_off"), STALLED_MS);
  }

  async function failed(cause) {
    if (over) return;
    end();
    console.error("The game could not start:", cause);
    await forgetMemory(); // in case that was the cause
    loadingScreen.explain(cause, files);
  }

  const onError = (event) => {
    if (!(event.target instanceof HTMLLinkElement)) failed(event.reason ?? event.message ?? event.target.src);
  };
  const stopWatching = watchDownloads(config.sizes, local, progress, failed);
  // Scripts are not fetched with fetch(), so they count once they are whole.
  const scripts = new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) if (name.endsWith(".js")) progress(fileAt(name), Infinity);
  });

  function end() {
    over = true;
    clearTimeout(stall);
    stopWatching();
    scripts.disconnect();
  }

  // Both runtimes are up. From here a stray error, such as a broken picture, need not stop the game.
  function running() {
    removeEventListener("error", onError, true);
    removeEventListener("unhandledrejection", onError);
    if (!over) loadingScreen.progress(0.95);
  }

  window.onerror = null;
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
  scripts.observe({ type: "resource" });
  awaitMore();
  return { progress, failed, end, running };
}
