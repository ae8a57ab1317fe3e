// Runs precompile.py in the very Pyodide that will run the result: bytecode belongs to one Python version.
import fs from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, stdLibURL, source, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const python = await loadPyodide({ indexURL: runtime, stdLibURL, env: { PYTHONHASHSEED: "0" } });
python.FS.writeFile("/source.zip", fs.readFileSync(source));
python.runPython(fs.readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
const problem = python.globals.get("precompile")("/source.zip", "/target.zip");
if (problem) {
  console.error(problem);
  process.exitCode = 1;
} else {
  fs.writeFileSync(target, python.FS.readFile("/target.zip"));
}
