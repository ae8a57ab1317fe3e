// Deno runs this for bytecode.py. In the site's own Pyodide, it replaces each module of an archive by its bytecode.
const [loader, folder, archive] = Deno.args;
const { loadPyodide } = await import(loader);
// Columns would only underline a line of source that is not shipped.
const python = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("/modules.zip", Deno.readFileSync(archive));
python.runPython(`
import marshal, zipfile
from importlib.util import MAGIC_NUMBER

header = MAGIC_NUMBER + bytes([1]) + bytes(11)  # it says not to look for the source
with zipfile.ZipFile("/modules.zip") as archive:
    files = {name: archive.read(name) for name in archive.namelist()}
with zipfile.ZipFile("/modules.zip", "w") as archive:
    for name, data in files.items():
        if name.endswith(".py"):
            name, data = name + "c", header + marshal.dumps(compile(data, name, "exec", dont_inherit=True))
        archive.writestr(name, data)
`);
Deno.writeFileSync(archive, python.FS.readFile("/modules.zip"));
