// A worker that lives for a few seconds after a version's first Home, and makes the copy of Python's memory.
// The game's own Python cannot: the copy must be taken before the app runs, and Home would have to wait for it.
import { keepMemory } from "./memory.js";
import { pythonLoader, setTouchPoints } from "./pyodide.js";

async function prepare({ lock, version, touchPoints }) {
  setTouchPoints(touchPoints);
  const python = await pythonLoader(lock)({});
  python.runPython("boot.prepare()");
  // As an option of `loadPyodide`, this would also leave the app with stand-ins for the worker's globals.
  python._api.config._makeSnapshot = true;
  await keepMemory(version, python.makeMemorySnapshot());
}

self.onmessage = ({ data }) => prepare(data).then(() => postMessage(""), (error) => postMessage(String(error)));
