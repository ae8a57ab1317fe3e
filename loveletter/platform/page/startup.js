// Follows a start: moves the bar, fills a long wait and, when something goes wrong, has the loading screen say why.
import { forgetMemory } from "../worker/memory.js";
import { config } from "./config.js";
import { watchDownloads } from "./downloads.js";
import { fileAt } from "./home.js";
import { startLesson, stopLesson } from "./lesson.js";
import { estimator, sayTimeLeft } from "./time-left.js";

const STALLED_MS = 30_000;
const TIME_FOR_A_CARD_SECONDS = 6;
const DOWNLOAD_SHARE = 0.85;
const { loadingScreen } = window;

export function followStart(files, local) {
  const total = files.reduce((sum, file) => sum + config.sizes[file], 0);
  const received = new Map();
  let over = false;
  let stall;
  const secondsLeft = estimator(total);
  const clock = local ? undefined : setInterval(tellTimeLeft, 1000);

  // A script cannot be counted on its way, but it shares the line with files that can.
  function bytesSoFar() {
    const furthest = Math.max(0, ...received.values());
    const guess = (file) => (file.endsWith(".js") ? Math.min(furthest, 0.95 * config.sizes[file]) : 0);
    return files.reduce((sum, file) => sum + (received.get(file) ?? guess(file)), 0);
  }

  function tellTimeLeft() {
    const seconds = secondsLeft(performance.now(), bytesSoFar());
    loadingScreen.note(sayTimeLeft(loadingScreen.words, seconds));
    if (seconds && seconds > TIME_FOR_A_CARD_SECONDS) startLesson();
  }

  function progress(file, bytes) {
    if (over || !files.includes(file)) return;
    received.set(file, Math.min(bytes, config.sizes[file]));
    loadingScreen.progress((DOWNLOAD_SHARE * bytesSoFar()) / total);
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
    if (!event.target.matches?.("link, img")) failed(event.reason ?? event.message ?? event.target.src);
  };
  const stopWatching = watchDownloads(config.sizes, local, progress, failed);
  // Scripts are not fetched with fetch(), so they count once they are whole.
  const scripts = new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) if (name.endsWith(".js")) progress(fileAt(name), Infinity);
  });

  function end() {
    over = true;
    clearInterval(clock);
    stopLesson();
    clearTimeout(stall);
    stopWatching();
    scripts.disconnect();
  }

  // Both runtimes are up. From here a stray error, such as a broken picture, need not stop the game.
  function running() {
    removeEventListener("error", onError, true);
    removeEventListener("unhandledrejection", onError);
    clearInterval(clock);
    if (over) return;
    loadingScreen.progress(0.95);
    loadingScreen.note(loadingScreen.words["loading.progress"]);
  }

  window.onerror = null;
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
  scripts.observe({ type: "resource" });
  awaitMore();
  return { progress, failed, end, running };
}
