// Starts the workers in which Python runs.
import { config } from "./config.js";
import { gameStored } from "./offline.js";

// `job` is "start" or "prepare". `local` says that the files are on the device.
export function startPython(job, local) {
  const worker = new Worker(new URL("../worker/main.js", import.meta.url), { type: "module", name: job });
  worker.postMessage({ job, local, ...config.python, sizes: config.sizes, touchPoints: navigator.maxTouchPoints });
  return worker;
}

export async function prepareNextStart() {
  await gameStored();
  const worker = startPython("prepare", true);
  worker.onmessage = ({ data }) => {
    if (data.failed) console.error("The next start could not be prepared:", data.failed);
    if (data.prepared) performance.mark("prepared");
    if (data.failed || data.prepared) worker.terminate();
  };
}
