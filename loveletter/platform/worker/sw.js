// The service worker. Each version has a cache of its own and counts only once that is whole, so a running game
// never mixes two versions and a cut download leaves the old one working.
// It is one classic script, as Firefox has module service workers only from 147. The build puts CONFIG before it.

const SCOPE = registration.scope;
const PREFIX = `loveletter:${SCOPE}:`;
const CLIENT = new URL(location.href).searchParams.get("client");
const OWN = { id: CONFIG.version, cache: `${PREFIX}${CLIENT}:${CONFIG.version}`, files: CONFIG.files };
const UNUSED = Object.entries(CONFIG.clients).flatMap(([client, files]) => (client === CLIENT ? [] : files));
const AT_ONCE = 4;
// Checking a file takes twice its size in memory, beside the running game. So these go one at a time.
const LARGE = /^main\.dart\.|\.(wasm|woff2|zip)$/;
let current = null;
let refilling = null;

// Two notes: "newest", the last version that arrived whole, and "current", the one being served. Each is like OWN.
// Workers and pages of other versions read them too, so their form must not change.
const NOTES = `loveletter-versions:${SCOPE}`;
const readNote = async (name) => (await caches.match(name, { cacheName: NOTES }))?.json();
const writeNote = async (name, version) => (await caches.open(NOTES)).put(name, new Response(JSON.stringify(version)));

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// As in memory.js, which a classic script cannot import.
function release(buffer) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}

async function genuine(version, file, response) {
  // Some hosts add to a page, so that is known by the version that it names.
  if (file === "index.html") return (await response.text()).includes(version.id);
  const bytes = await response.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  release(bytes);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(version.files[file]);
}

async function keepIfGenuine(version, file, response) {
  const [cache, address] = [await caches.open(version.cache), new URL(file, SCOPE).href];
  // To read a download twice is to hold it in memory, so it goes to the disk first, under a name that is not served.
  const unchecked = `${address}?unchecked=${Math.random()}`;
  // A page may not be answered with a redirected response, and some hosts redirect index.html.
  await cache.put(unchecked, response.redirected ? new Response(response.body, { headers: response.headers }) : response);
  const read = () => cache.match(unchecked, { ignoreVary: true });
  try {
    const copy = (await genuine(version, file, await read())) && (await read());
    if (!copy) return false;
    await cache.put(address, copy);
    return true;
  } finally {
    await cache.delete(unchecked, { ignoreVary: true });
  }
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
    if (response?.ok && (await keepIfGenuine(version, file, response))) return;
  }
  throw new Error(`${file} is missing, or belongs to another version`);
}

async function missingFrom(version) {
  const requests = (await caches.has(version.cache)) ? await (await caches.open(version.cache)).keys() : [];
  const stored = new Set(requests.map(({ url }) => url));
  return Object.keys(version.files).filter((file) => !UNUSED.includes(file) && !stored.has(new URL(file, SCOPE).href));
}

async function storeAll(version) {
  const missing = await missingFrom(version);
  const [large, small] = [true, false].map((wanted) => missing.filter((file) => LARGE.test(file) === wanted));
  const work = async (waiting) => {
    for (let file; (file = waiting.shift()); ) await store(version, file);
  };
  await Promise.all([large, ...Array(AT_ONCE).fill(small)].map(work));
}

async function install() {
  await storeAll(OWN);
  await writeNote("newest", OWN);
}

// Whether the next start would find all its files on the device.
async function isWhole() {
  const version = await readNote("current");
  return Boolean(version) && !(await missingFrom(version)).length;
}

async function refill() {
  const version = await readNote("current");
  if (version && (await storeAll(version).then(() => true, () => false))) return;
  // The note has gone too, or the host no longer has that version. The next start gets this one.
  await install();
  await writeNote("current", OWN);
}

async function tellPages(news) {
  for (const page of await clients.matchAll({ type: "window", includeUncontrolled: true })) {
    if (fileAt(page.url) === "index.html") page.postMessage(news);
  }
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
  if ((await missingFrom(newest)).length) return false;
  await serve(newest);
  return true;
}

function fileAt(address) {
  return address.startsWith(SCOPE) ? address.slice(SCOPE.length).split(/[?#]/)[0] || "index.html" : "";
}

async function answer(file, request) {
  if (file === "index.html") current = null; // a waiting worker may have refilled the device
  const version = await served();
  if (!Object.hasOwn(version.files, file)) return fetch(request);
  const stored = () => caches.match(new URL(file, SCOPE), { cacheName: version.cache, ignoreVary: true });
  const found = await stored();
  if (found) return found;
  // The cache has been emptied: mend it, or at least work online.
  if (request.method === "GET" && !refilling) tellPages("missed");
  return (await store(version, file).then(stored, () => null)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(serve(OWN).then(() => clients.claim())));
addEventListener("message", (event) => {
  const reply = (answer) => event.waitUntil(answer.catch(() => false).then((yes) => event.ports[0].postMessage(yes)));
  if (event.data === "take over") reply(takeOver());
  if (event.data === "is it whole") reply(isWhole());
  if (event.data === "refill") {
    // After a failure the page asks again, at a better moment.
    refilling ??= refill().then(() => tellPages("refilled"), () => {}).finally(() => (refilling = null));
    event.waitUntil(refilling);
  }
});
addEventListener("fetch", (event) => {
  const file = fileAt(event.request.url);
  if (file) event.respondWith(answer(file, event.request));
});
