// The Web Worker in which Python runs. Flet's packets and the device's calls share one channel to the page,
// so they arrive in the order in which Python sent them.
import { watchDownloads } from "../page/downloads.js";
import { keepMemory, recallMemory, roomForMemory } from "./memory.js";
import { unzip } from "./unzip.js";

const address = (name) => new URL(name, location.href).href;
const download = async (name) => new Uint8Array(await (await fetch(address(name))).arrayBuffer());
const failed = (error) => postMessage({ failed: String(error) });
const stopWatching = watchDownloads(self.name === "local", (file, bytes) => postMessage({ file, bytes }), failed);

const app = download("python/app.zip").then(unzip);
const modules = Promise.all(["python/pyodide.js", "python/pyodide.asm.js"].map((name) => import(address(name))));
const flet = { documentUrl: address(".") };
const early = [];
let python;
let hear = (...message) => early.push(message);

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

// An import cannot wait for a promise, so this one download blocks.
self.fetchRestNow = (module) => {
  console.info(`Fetching the rest of the library for ${module}`);
  const request = new XMLHttpRequest();
  request.open("GET", address("python/rest.zip"), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return false;
  }
  if (request.status === 200) python.FS.writeFile("/rest.zip", new Uint8Array(request.response));
  return request.status === 200;
};

async function fetchRestSoon() {
  stopWatching();
  const response = await fetch(address("python/rest.zip"));
  if (response.ok) python.FS.writeFile("/rest.zip", new Uint8Array(await response.arrayBuffer()), { canOwn: true });
}

async function loadPython(options) {
  const [{ loadPyodide }, runtime] = await modules;
  python = await loadPyodide({
    indexURL: address("python/"),
    stdLibURL: address("python/library.zip"),
    lockFileContents: CONFIG.lock,
    async createPyodideModule(settings) {
      const module = await runtime.default(settings);
      // Pyodide asks for room for a copy of memory, but its own build ignores the request.
      if (settings.INITIAL_MEMORY > module.HEAP8.length) module.growMemory(settings.INITIAL_MEMORY);
      return module;
    },
    stderr: (line) => console.error(line),
    ...options,
  });
  for (const [name, data] of await app) {
    python.FS.mkdirTree(python.PATH.dirname(`/app/${name}`));
    python.FS.writeFile(`/app/${name}`, data, { canOwn: true });
  }
  python.runPython("import sys; sys.path[0] = '/app'; import boot");
}

async function start() {
  let memory = await recallMemory();
  if (memory) {
    await loadPython({ _loadSnapshot: memory }).catch((error) => {
      console.warn("Starting Python afresh:", error);
      memory = null;
    });
  }
  if (!memory) await loadPython({});
  python.registerJsModule("flet_js", flet);
  await python.runPythonAsync("boot.start()");
  await flet.start_connection((packet) => {
    const bytes = packet.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  postMessage({ started: true, remembered: Boolean(memory) });
}

// The job of a second, short-lived worker.
async function prepare() {
  if (!(await roomForMemory())) return;
  await loadPython({ _makeSnapshot: true });
  python.runPython("boot.prepare()");
  await keepMemory(python.makeMemorySnapshot()).catch((error) => console.warn("Starts stay slow:", error));
}

self.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.text) hear(data.text, data.bytes);
  else if (data.shown) fetchRestSoon().catch(() => {}); // if it is ever needed, fetchRestNow tries again
};
if (self.name === "prepare") prepare().then(() => postMessage({ prepared: true }), failed);
else start().catch(failed);
