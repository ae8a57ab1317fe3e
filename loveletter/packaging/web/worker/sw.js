// The service worker. Each version has a cache of its own and counts only once that is whole, so a running game
// never mixes two versions and a cut download leaves the old one working.
const SCOPE = registration.scope;
const PREFIX = `loveletter:${SCOPE}:`;
const CLIENT = new URL(location.href).searchParams.get("client");
const CACHE = `${PREFIX}${CLIENT}:${CONFIG.version}`;
const UNUSED = Object.entries(CONFIG.clients).flatMap(([client, files]) => (client === CLIENT ? [] : files));
const AT_ONCE = 4;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function genuine(file, response) {
  if (!response?.ok) return false;
  // Some hosts add to a page, so that is known by the version that it names.
  if (file === "index.html") return (await response.clone().text()).includes(CONFIG.version);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(CONFIG.files[file]);
}

// From the nearest place that has this very file: another version, what the page has just fetched, the network.
async function store(file) {
  const address = new URL(file, SCOPE).href;
  const sources = [
    ...(await ourCaches()).reverse().map((cacheName) => () => caches.match(address, { cacheName })),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!(await genuine(file, response))) continue;
    // A page may not be answered with a redirected response, and some hosts redirect index.html.
    const plain = response.redirected ? new Response(response.body, { headers: response.headers }) : response;
    return (await caches.open(CACHE)).put(address, plain);
  }
  throw new Error(`${file} is missing, or belongs to another version`);
}

async function storeAll() {
  const cache = await caches.open(CACHE);
  const waiting = Object.keys(CONFIG.files).filter((file) => !UNUSED.includes(file));
  const work = async () => {
    for (let file; (file = waiting.shift()); ) if (!(await cache.match(new URL(file, SCOPE)))) await store(file);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function dropOlder() {
  const names = await ourCaches(); // oldest first; a later one is a version on its way
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) await caches.delete(name);
  await clients.claim();
}

async function takeOver(port) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.filter((tab) => fileAt(tab.url) === "index.html").length <= 1;
  port.postMessage(alone);
  if (alone) await skipWaiting();
}

function fileAt(address) {
  return address.startsWith(SCOPE) ? address.slice(SCOPE.length).split(/[?#]/)[0] || "index.html" : "";
}

async function answer(file, request) {
  const stored = () => caches.match(new URL(file, SCOPE), { cacheName: CACHE, ignoreVary: true });
  // Something else on this origin may have cleared the cache: mend it, or at least work online.
  return (await stored()) ?? (await store(file).then(stored, () => null)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(storeAll()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("message", (event) => event.data === "take over" && event.waitUntil(takeOver(event.ports[0])));
addEventListener("fetch", (event) => {
  const file = fileAt(event.request.url);
  if (Object.hasOwn(CONFIG.files, file)) event.respondWith(answer(file, event.request));
});
