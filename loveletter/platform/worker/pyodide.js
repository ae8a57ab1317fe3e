// Loads Python with the game's files, afresh or from a copy of its memory.
import { address, fileAt } from "../page/home.js";
import { interceptFetch } from "../page/requests.js";
import { filesIn, innerArchive } from "./unzip.js";

const LIBRARY = "python/library.zip";

// Begins the downloads. Returns a function that makes a Python, which may be called again if that fails.
export function pythonLoader(lock) {
  interceptFetch((resource, options, next) => {
    const response = next(resource, options);
    return fileAt(resource) === LIBRARY ? response.then(innerArchive) : response;
  });
  const app = fetch(address("python/app.zip")).then(filesIn).then((files) => [...files]);
  const modules = Promise.all(["python/pyodide.js", "python/pyodide.asm.js"].map((name) => import(address(name))));

  return async (options) => {
    const [{ loadPyodide }, runtime] = await modules;
    const python = await loadPyodide({
      indexURL: address("python/"),
      stdLibURL: address(LIBRARY),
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
    python.runPython("import sys; sys.path[0] = '/app'; sys.dont_write_bytecode = True; import boot");
    return python;
  };
}

// Pyodide steers round a crash in iOS, and knows an iPad by this field, which browsers leave out of a worker.
export const setTouchPoints = (value) => Object.defineProperty(navigator, "maxTouchPoints", { value });
