// Starts the worker in which Python runs.
import { config } from "./config.js";
import { offline } from "./offline.js";

// `local` says that the files are on the device.
export function startPython(local) {
  const worker = new Worker(new URL("../worker/main.js", import.meta.url), { type: "module", name: "start" });
  const stores = offline.state !== "unavailable";
  worker.postMessage({ local, stores, ...config.python, sizes: config.sizes, touchPoints: navigator.maxTouchPoints });
  return worker;
}
