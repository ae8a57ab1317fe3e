// The Web Worker in which Python runs. Flet's packets and the device's calls share one channel to the page,
// so they arrive in the order in which Python sent them.
import { watchDownloads } from "../page/downloads.js";
import { address, home } from "../page/home.js";
import { keepMemory, recallMemory, release } from "./memory.js";
import { unzip } from "./unzip.js";

const download = async (name) => new Uint8Array(await (await fetch(address(name))).arrayBuffer());
const failed = (error) => postMessage({ failed: String(error) });
const flet = { documentUrl: home.href };
const early = [];
let python;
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

async function loadPython({ lock, modules, app }, options) {
  const [{ loadPyodide }, runtime] = await modules;
  python = await loadPyodide({
    indexURL: address("python/"),
    stdLibURL: address("python/library.zip"),
    lockFileContents: lock,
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

// Resolves to whether there was a copy of memory that worked.
async function loadRemembered(parts) {
  const memory = await recallMemory(parts.version);
  if (!memory) return false;
  try {
    await loadPython(parts, { _loadSnapshot: memory });
    return true;
  } catch (error) {
    console.warn("Starting Python afresh:", error);
    return false;
  } finally {
    release(memory); // Pyodide would hold it for ever
  }
}

// The copy is taken here, before the app runs, as a second Python would make a phone short of memory.
function remember(version) {
  try {
    python.runPython("boot.prepare()");
    // As an option of `loadPyodide`, this would also leave the app with stand-ins for the worker's globals.
    python._api.config._makeSnapshot = true;
    keepMemory(version, python.makeMemorySnapshot()).then(
      () => postMessage({ prepared: true }),
      (error) => console.warn("Starts stay slow:", error),
    );
  } catch (error) {
    console.error("The next start could not be prepared:", error);
  }
}

async function start(parts, stores) {
  const remembered = await loadRemembered(parts);
  if (!remembered) {
    await loadPython(parts, {});
    if (stores && "caches" in self) remember(parts.version);
  }
  python.registerJsModule("flet_js", flet);
  await python.runPythonAsync("boot.start()");
  await flet.start_connection((packet) => {
    const bytes = packet.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  postMessage({ started: true, remembered });
}

// The page's first message.
function begin({ local, stores, lock, version, sizes, touchPoints }) {
  // Pyodide steers round a crash in iOS, and knows an iPad by this field, which browsers leave out of a worker.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  stopWatching = watchDownloads(sizes, local, (file, bytes) => postMessage({ file, bytes }), failed);
  const app = download("python/app.zip").then(unzip);
  const modules = Promise.all(["python/pyodide.js", "python/pyodide.asm.js"].map((name) => import(address(name))));
  start({ lock, version, app, modules }, stores).catch(failed);
}

self.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.text) hear(data.text, data.bytes);
  else if (data.lock) begin(data);
  else if (data.shown) fetchRestSoon().catch(() => {}); // if it is ever needed, fetchRestNow tries again
};
