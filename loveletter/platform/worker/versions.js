// Two notes that the service workers and the page share: "newest", the last version that arrived whole, and
// "current", the one being served. Each is { id, cache, files }.
const NOTES = `loveletter-versions:${new URL(".", location.href)}`;

export async function readNote(name) {
  return (await caches.match(name, { cacheName: NOTES }))?.json();
}

export async function writeNote(name, version) {
  await (await caches.open(NOTES)).put(name, new Response(JSON.stringify(version)));
}
