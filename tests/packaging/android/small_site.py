"""A site with the names that Android's tools mishandle, for tests that do not need the game."""

FILES = {
    "index.html": "<p>情書".encode(),
    "worker.mjs": b"export {};",
    "python/pyodide.asm.wasm": b"\0asm\1\0\0\0",
    ".hidden/_notes": b"aapt2 would drop this",
}


def write_small_site(folder):
    for name, data in (FILES | {"sw.js": b"// for browsers only"}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
