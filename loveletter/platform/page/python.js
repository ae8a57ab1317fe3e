// Starts the workers in which Python runs.
import { config } from "./config.js";

function start(name, message) {
  const worker = new Worker(new URL(`../worker/${name}.js`, import.meta.url), { type: "module", name });
  worker.postMessage({ ...config.python, touchPoints: navigator.maxTouchPoints, ...message });
  return worker;
}

// `local` says that the files are on the device.
export const startPython = (local) => start("main", { local, sizes: config.sizes });

// Makes the copy of Python's memory from which later starts begin.
export function prepareNextStart() {
  const worker = start("prepare");
  const end = (trouble) => {
    worker.terminate();
    if (trouble) console.warn("Starts stay slow:", trouble);
    else performance.mark("prepared");
  };
  worker.onmessage = ({ data }) => end(data);
  worker.onerror = (event) => end(event.message ?? "the worker did not load");
}
