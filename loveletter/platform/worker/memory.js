// A copy of Python's memory, made on the device with the app's modules already imported. Later starts load it
// instead of starting the interpreter and importing. It holds no match: the app has not run when it is taken.
import { address, home } from "../page/home.js";

const MEMORY_CACHE = `loveletter-memory:${home}`;

// The browser is part of the key because Pyodide adapts to it, and to whether it has a touch screen.
function memoryKey(version) {
  const { userAgent, maxTouchPoints } = navigator;
  return address(`memory?${new URLSearchParams({ version, userAgent, touch: String(maxTouchPoints > 1) })}`);
}

export async function recallMemory(version) {
  try {
    return await (await caches.match(memoryKey(version), { cacheName: MEMORY_CACHE }))?.arrayBuffer();
  } catch {
    return undefined; // no HTTPS, or storage refused
  }
}

// Frees a buffer now, by sending it nowhere: this worker makes too little garbage to be collected soon.
// `transfer(0)` would not do, as Chromium goes on holding any buffer that one of its own APIs has seen.
export function release(buffer) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}

export async function keepMemory(version, bytes) {
  const copy = new Blob([bytes]);
  release(bytes.buffer);
  await forgetMemory();
  await (await caches.open(MEMORY_CACHE)).put(memoryKey(version), new Response(copy));
}

// Resolves to whether there was a copy.
export async function forgetMemory() {
  try {
    if (!(await caches.has(MEMORY_CACHE))) return false;
    // A deleted cache keeps its room for as long as anything refers to it, so it is emptied first.
    const cache = await caches.open(MEMORY_CACHE);
    const copies = await cache.keys();
    await Promise.all(copies.map((copy) => cache.delete(copy)));
    await caches.delete(MEMORY_CACHE);
    return copies.length > 0;
  } catch {
    return false; // no HTTPS, or storage refused
  }
}
