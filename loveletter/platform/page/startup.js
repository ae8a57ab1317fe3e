// Follows a start: moves the bar and, when something goes wrong, finds out why.
import { forgetMemory } from "../worker/memory.js";
import { watchDownloads } from "./downloads.js";

const STALLED_MS = 30_000;
const PICTURES_MS = 3000;
const DOWNLOAD_SHARE = 0.85;
const NETWORK_ERROR = /^(TypeError|AbortError).*(fetch|network|load failed|abort)/i; // browsers differ in wording

// On a first visit, gives the first screen's pictures a moment to arrive, so that it appears whole.
export function followPictures() {
  const plainFetch = window.fetch;
  const whole = (response) => response.then((it) => it.clone().blob()).catch(() => {});
  let arriving = [];
  window.fetch = (resource, options) => {
    const response = plainFetch(resource, options);
    if (String(resource.url ?? resource).includes("art/")) arriving?.push(whole(response));
    return response;
  };
  return () => {
    const all = Promise.all(arriving ?? []);
    arriving = null;
    return Promise.race([all, new Promise((late) => setTimeout(late, PICTURES_MS))]);
  };
}

export function followStart(files, local) {
  const total = files.reduce((sum, file) => sum + CONFIG.sizes[file], 0);
  const received = new Map();
  let over = false;
  let stall;

  function progress(file, bytes) {
    if (over || !files.includes(file)) return;
    received.set(file, Math.min(bytes, CONFIG.sizes[file]));
    const sum = [...received.values()].reduce((a, b) => a + b);
    loading.progress((DOWNLOAD_SHARE * sum) / total);
    awaitMore();
  }

  // Only the counted downloads can be seen to stall. The start goes on, and clears the message if it ends.
  function awaitMore() {
    clearTimeout(stall);
    const partial = [...received].some(([file, bytes]) => bytes < CONFIG.sizes[file]);
    if (partial || !received.size) stall = setTimeout(() => loading.fail("cut_off"), STALLED_MS);
  }

  async function failed(cause) {
    if (over) return;
    end();
    console.error("The game could not start:", cause);
    await forgetMemory(); // in case that was the cause
    const answers = await Promise.all(files.map(statusOf));
    const missing = files.find((_, index) => answers[index] >= 400 && answers[index] < 500);
    if (missing) loading.fail("missing_file", missing);
    else if (answers.some((status) => status !== 200)) loading.fail("cut_off");
    else loading.fail(NETWORK_ERROR.test(cause) ? "cut_off" : "failed");
  }

  const statusOf = (file) =>
    fetch(file, { method: "HEAD", signal: AbortSignal.timeout(5000) }).then(({ status }) => status, () => 0);

  const onError = (event) => {
    if (!(event.target instanceof HTMLLinkElement)) failed(event.reason ?? event.message ?? event.target.src);
  };
  const stopWatching = watchDownloads(local, progress, failed);
  // Scripts are not fetched with fetch(), so they count once they are whole.
  const scripts = new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) {
      if (name.endsWith(".js")) progress(name.slice(new URL(".", location.href).href.length), Infinity);
    }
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
    if (!over) loading.progress(0.95);
  }

  window.onerror = null;
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
  scripts.observe({ type: "resource" });
  awaitMore();
  return { progress, failed, end, running };
}
