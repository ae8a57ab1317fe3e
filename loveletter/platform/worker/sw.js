// The service worker. Each version has a cache of its own and counts only once that is whole, so a running game
// never mixes two versions and a cut download leaves the old one working.
import { readNote, writeNote } from "./versions.js";

const SCOPE = registration.scope;
const PREFIX = `loveletter:${SCOPE}:`;
const CLIENT = new URL(location.href).searchParams.get("client");
const OWN = { id: CONFIG.version, cache: `${PREFIX}${CLIENT}:${CONFIG.version}`, files: CONFIG.files };
const UNUSED = Object.entries(CONFIG.clients).flatMap(([client, files]) => (client === CLIENT ? [] : files));
const AT_ONCE = 4;
let current = null;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function genuine(version, file, response) {
  if (!response?.ok) return false;
  // Some hosts add to a page, so that is known by the version that it names.
  if (file === "index.html") return (await response.clone().text()).includes(version.id);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(version.files[file]);
}

// From the nearest place that has this very file: another version, what the page has just fetched, the network.
async function store(version, file) {
  const address = new URL(file, SCOPE).href;
  const sources = [
    ...(await ourCaches()).reverse().map((cacheName) => () => caches.match(address, { cacheName })),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!(await genuine(version, file, response))) continue;
    // A page may not be answered with a redirected response, and some hosts redirect index.html.
    const plain = response.redirected ? new Response(response.body, { headers: response.headers }) : response;
    return (await caches.open(version.cache)).put(address, plain);
  }
  throw new Error(`${file} is missing, or belongs to another version`);
}

async function storeAll() {
  const cache = await caches.open(OWN.cache);
  const waiting = Object.keys(OWN.files).filter((file) => !UNUSED.includes(file));
  const work = async () => {
    for (let file; (file = waiting.shift()); ) {
      if (!(await cache.match(new URL(file, SCOPE)))) await store(OWN, file);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await writeNote("newest", OWN);
}

const served = () => (current ??= readNote("current").then((version) => version ?? OWN, () => OWN));

async function serve(version) {
  await writeNote("current", version);
  current = null;
  const names = await ourCaches(); // oldest first; a later one is a version on its way
  for (const name of names.slice(0, Math.max(0, names.indexOf(version.cache)))) await caches.delete(name);
}

// A reload does not let a waiting worker in, and skipWaiting can keep the player waiting for minutes. So this
// worker serves the new version's files itself, until the browser replaces it.
async function takeOver() {
  const newest = await readNote("newest");
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.filter((tab) => fileAt(tab.url) === "index.html").length <= 1;
  if (!alone || !newest || newest.cache === (await served()).cache) return false;
  await serve(newest);
  return true;
}

function fileAt(address) {
  return address.startsWith(SCOPE) ? address.slice(SCOPE.length).split(/[?#]/)[0] || "index.html" : "";
}

async function answer(file, request) {
  const version = await served();
  if (!Object.hasOwn(version.files, file)) return fetch(request);
  const stored = () => caches.match(new URL(file, SCOPE), { cacheName: version.cache, ignoreVary: true });
  // Something else on this origin may have cleared the cache: mend it, or at least work online.
  return (await stored()) ?? (await store(version, file).then(stored, () => null)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(storeAll()));
addEventListener("activate", (event) => event.waitUntil(serve(OWN).then(() => clients.claim())));
addEventListener("message", (event) => {
  if (event.data !== "take over") return;
  event.waitUntil(takeOver().catch(() => false).then((taken) => event.ports[0].postMessage(taken)));
});
addEventListener("fetch", (event) => {
  const file = fileAt(event.request.url);
  if (file) event.respondWith(answer(file, event.request));
});
