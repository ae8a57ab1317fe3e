// The page's side of the service worker: storing the game, keeping it whole, and letting a new version in at a start.
import { shell } from "./browser.js";
import { home } from "./home.js";

const CHECK_EVERY_MS = 15_000;
const SILENCE_MS = 10_000;
const VERSION = document.querySelector("meta[name=version]").content;
const workers = shell ? undefined : serviceWorkers();

function serviceWorkers() {
  try {
    return navigator.serviceWorker; // absent without HTTPS
  } catch {
    return undefined;
  }
}

export const offline = {
  state: shell ? "ready" : workers ? "downloading" : "unavailable",
  updateWaiting: false,
};

// Whether this page's files come from the device.
export const isLocal = () => Boolean(shell || workers?.controller);

// Resolves once they do, which may be never.
export function gameStored() {
  return new Promise((resolve) => (isLocal() ? resolve(true) : workers?.addEventListener("controllerchange", resolve)));
}

// Resolves to the worker's yes or no. An older worker may not know the question, so silence is a no.
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    setTimeout(resolve, SILENCE_MS, false);
    port1.onmessage = ({ data }) => resolve(data);
  });
}

// sw.js leaves these notes. Reading one is quicker than asking, which would delay every start.
function readNote(name) {
  const note = caches.match(name, { cacheName: `loveletter-versions:${home}` });
  return note.then((found) => found?.json()).catch(() => null);
}

async function updateWaiting() {
  const newest = workers?.controller && (await readNote("newest"));
  return Boolean(newest) && newest.id !== VERSION;
}

// The cache that has the files of this page's version, if there is one.
export async function ownCache() {
  const current = workers && (await readNote("current"));
  return current?.id === VERSION ? caches.open(current.cache) : null;
}

// If a whole new version is waiting and no other tab is playing, starts again with that and never resolves.
export async function takeUpdate() {
  if (!(await updateWaiting()) || !(await ask(workers?.controller, "take over"))) return;
  location.reload();
  await new Promise(() => {});
}

async function ourRegistration() {
  const registration = await workers?.getRegistration().catch(() => null);
  return registration?.scope === home.href ? registration : null;
}

// The browser, or another app on this origin, can empty the caches and leave the worker in place.
async function examine() {
  const { installing, waiting, active } = (await ourRegistration()) ?? {};
  if (active?.state !== "activated") return { state: installing || waiting || active ? "downloading" : "unavailable" };
  const worker = waiting ?? active;
  return (await ask(worker, "is it whole")) ? { state: "ready" } : { state: "downloading", lacking: worker };
}

// Returns a function that stores the game and keeps it whole. That is for after the first screen, not to slow it.
// From then on, `whole` is called whenever the game is found whole.
export function watchOffline(changed, whole) {
  if (!workers) return async () => {};
  let reviews = 0;
  let storing = false;

  async function review({ refill = storing } = {}) {
    const number = ++reviews;
    const [{ state, lacking }, update] = await Promise.all([examine(), updateWaiting()]);
    if (number !== reviews) return;
    Object.assign(offline, { state, updateWaiting: update });
    changed();
    if (storing && state === "ready") whole();
    if (refill) lacking?.postMessage("refill");
  }

  async function register(client) {
    const registration = await workers?.register(`sw.js?client=${client}`).catch(ourRegistration);
    const follow = () => {
      for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
        // The registration's own fields change a moment after the worker's state.
        if (worker) worker.onstatechange = () => setTimeout(review, 50);
      }
      review();
    };
    follow();
    if (!registration) return;
    registration.onupdatefound = follow;
    if (registration.active && navigator.onLine) registration.update().catch(() => {});
  }

  if (workers.controller) review();
  return (client) => {
    storing = true;
    const visible = () => document.visibilityState === "visible";
    workers.onmessage = ({ data }) => review({ refill: data === "missed" });
    // A tablet may go for months without a new start, so coming back looks for an update too.
    document.addEventListener("visibilitychange", () => visible() && (navigator.onLine ? register(client) : review()));
    // Nothing announces an emptied cache. A refill that has failed waits for one of the events, to spare the network.
    setInterval(() => visible() && offline.state === "ready" && review(), CHECK_EVERY_MS);
    addEventListener("online", () => register(client));
    return register(client);
  };
}
