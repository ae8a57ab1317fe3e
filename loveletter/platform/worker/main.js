// The Web Worker in which Python runs. Flet's packets and the device's calls share one channel to the page,
// so they arrive in the order in which Python sent them.
import { watchDownloads } from "../page/downloads.js";
import { address, home } from "../page/home.js";
import { recallMemory, release } from "./memory.js";
import { pythonLoader, setTouchPoints } from "./pyodide.js";

const failed = (error) => postMessage({ failed: String(error) });
const flet = { documentUrl: home.href };
const early = [];
let python;
let remembered;
let stopWatching;
let hear = (...message) => void early.push(message);

self.loveLetterBridge = {
  send(call, contents) {
    const bytes = contents?.toJs();
    postMessage({ call, bytes }, bytes ? [bytes.buffer] : []);
  },
  listen(listener) {
    hear = listener;
    early.splice(0).forEach((message) => hear(...message));
  },
};

// What was put off until Home had been shown.
async function goOn() {
  stopWatching();
  if (!remembered) await python.runPythonAsync("await boot.import_the_rest()");
  const response = await fetch(address("python/rest.zip")).catch(() => {}); // if it is needed, fetchRestNow tries again
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => {}));
  if (bytes) python.FS.writeFile("/rest.zip", new Uint8Array(bytes), { canOwn: true });
}

// Resolves to nothing unless there was a copy of memory that worked.
async function loadRemembered(load, version) {
  const memory = await recallMemory(version);
  if (!memory) return;
  try {
    return await load({ _loadSnapshot: memory });
  } catch (error) {
    console.warn("Starting Python afresh:", error);
  } finally {
    release(memory); // Pyodide would hold it for ever
  }
}

// The page's first message.
async function start({ local, lock, version, sizes, touchPoints }) {
  setTouchPoints(touchPoints);
  stopWatching = watchDownloads(sizes, local, (file, bytes) => postMessage({ file, bytes }), failed);
  const load = pythonLoader(lock);
  python = await loadRemembered(load, version);
  remembered = Boolean(python);
  python ??= await load({});
  python.registerJsModule("flet_js", flet);
  await python.runPythonAsync("boot.start()");
  await flet.start_connection((packet) => {
    const bytes = packet.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  postMessage({ started: true, remembered });
}

self.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.text) hear(data.text, data.bytes);
  else if (data.lock) start(data).catch(failed);
  else if (data.shown) goOn();
};
