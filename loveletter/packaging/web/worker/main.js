// The Web Worker in which Python runs. Flet's packets and the device's calls share one channel to the page,
// so they arrive in the order in which Python sent them.
import { watchDownloads } from "../page/downloads.js";
import { unzip } from "./unzip.js";

const address = (name) => new URL(name, location.href).href;
const download = async (name) => new Uint8Array(await (await fetch(address(name))).arrayBuffer());
const failed = (error) => postMessage({ failed: String(error) });
const stopWatching = watchDownloads((file, bytes) => postMessage({ file, bytes }), failed);

const flet = { documentUrl: address(".") };
const early = [];
let python;
let hear = (text) => early.push(text);

self.loveLetterBridge = {
  send: (text) => postMessage({ call: text }),
  listen(listener) {
    hear = listener;
    early.splice(0).forEach((text) => hear(text));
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

async function start() {
  const app = download("python/app.zip").then(unzip);
  const { loadPyodide } = await import(address("python/pyodide.js"));
  const runtime = import(address("python/pyodide.asm.js"));
  python = await loadPyodide({
    indexURL: address("python/"),
    stdLibURL: address("python/library.zip"),
    lockFileContents: CONFIG.lock,
    createPyodideModule: async (settings) => (await runtime).default(settings),
    stderr: (line) => console.error(line),
  });
  performance.mark("interpreter");
  for (const [name, data] of await app) {
    python.FS.mkdirTree(python.PATH.dirname(`/app/${name}`));
    python.FS.writeFile(`/app/${name}`, data, { canOwn: true });
  }
  python.registerJsModule("flet_js", flet);
  await python.runPythonAsync("import sys; sys.path[0] = '/app'; import boot; boot.start()");
  await flet.start_connection((packet) => {
    const bytes = packet.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  postMessage({ started: true });
}

self.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (typeof data === "string") hear(data);
  else if (data.shown) fetchRestSoon().catch(() => {}); // if it is ever needed, fetchRestNow tries again
};
start().catch(failed);
