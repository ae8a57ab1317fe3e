// The page's side of the service worker: storing the game, and letting a new version in at a start.
import { readNote } from "../worker/versions.js";

const workers = window.LoveLetterShell ? undefined : serviceWorkers();

function serviceWorkers() {
  try {
    return navigator.serviceWorker; // absent without HTTPS
  } catch {
    return undefined;
  }
}

export const offline = {
  state: window.LoveLetterShell || workers?.controller ? "ready" : workers ? "downloading" : "unavailable",
  updateWaiting: false,
};

// Resolves once this page's files come from the device, which may be never.
export function gameStored() {
  return new Promise((resolve) => {
    if (window.LoveLetterShell || workers?.controller) resolve();
    else workers?.addEventListener("controllerchange", resolve);
  });
}

async function updateWaiting() {
  const newest = workers?.controller && (await readNote("newest").catch(() => null));
  return Boolean(newest) && newest.id !== document.querySelector("meta[name=version]").content;
}

// If a whole new version is waiting and no other tab is playing, starts again with that and never resolves.
export async function takeUpdate() {
  if (!(await updateWaiting())) return;
  const { port1, port2 } = new MessageChannel();
  workers.controller.postMessage("take over", [port2]);
  await new Promise((refused) => {
    const silence = setTimeout(refused, 10_000);
    port1.onmessage = ({ data: taken }) => (taken ? (clearTimeout(silence), location.reload()) : refused());
  });
}

export async function storeGame(client, changed) {
  if (!workers) return;
  const report = async (registration) => {
    const ours = registration?.scope === new URL(".", location.href).href;
    const coming = ours && (registration.installing || registration.waiting || registration.active);
    const stored = ours && registration.active?.state === "activated";
    offline.state = stored ? "ready" : coming ? "downloading" : "unavailable";
    offline.updateWaiting = await updateWaiting();
    changed();
  };
  const attempt = async () => {
    const registration = await workers.register(`sw.js?client=${client}`).catch(() => workers.getRegistration());
    const follow = () => {
      for (const worker of [registration.installing, registration.waiting, registration.active]) {
        // The registration's own fields change a moment after the worker's state.
        if (worker) worker.onstatechange = () => setTimeout(report, 50, registration);
      }
      report(registration);
    };
    if (!registration) return report();
    registration.onupdatefound = follow;
    follow();
    if (registration.active && navigator.onLine) registration.update().catch(() => {});
  };
  const retry = () => attempt().catch(() => report());
  addEventListener("online", retry);
  await retry();
}
