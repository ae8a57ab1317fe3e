// Flutter fetches a picture only when it first shows it. These see that it is there by then.
import { config } from "./config.js";
import { address, fileAt } from "./home.js";
import { ownCache } from "./offline.js";
import { interceptFetch } from "./requests.js";

const PATIENCE_MS = 3000;
const kept = new Map(); // addresses of copies in memory, by file

// On a first visit, gives the first screen's pictures a moment to arrive, so that it appears whole.
export function followPictures() {
  const whole = (response) => response.then((it) => it.clone().blob()).catch(() => {});
  /** @type {Promise<unknown>[] | null} */
  let arriving = [];
  interceptFetch((resource, options, next) => {
    const response = next(resource, options);
    if (config.pictures.includes(fileAt(resource))) arriving?.push(whole(response));
    return response;
  });
  return () => {
    const all = Promise.all(arriving ?? []);
    arriving = null;
    return Promise.race([all, new Promise((late) => setTimeout(late, PATIENCE_MS))]);
  };
}

// Copies the stored pictures into memory, as the caches can be emptied under a game that has no network.
export async function keepPictures() {
  if (kept.size === config.pictures.length) return;
  const cache = await ownCache();
  for (const file of config.pictures.filter((name) => !kept.has(name))) {
    const response = await cache?.match(address(file), { ignoreVary: true });
    if (!response) continue;
    // By way of its bytes, as a response's own blob may be only a handle on the cache's file.
    const copy = new Blob([await response.arrayBuffer()], { type: response.headers.get("Content-Type") ?? "" });
    if (!kept.has(file)) kept.set(file, URL.createObjectURL(copy));
  }
  if (kept.size === config.pictures.length) performance.mark("pictures");
}

// Flutter asks for drawings with fetch, and for other pictures with XMLHttpRequest.
export function answerPictureRequests() {
  const nearest = (resource) => kept.get(fileAt(resource)) ?? resource;
  interceptFetch((resource, options, next) => next(nearest(resource), options));
  const plainOpen = XMLHttpRequest.prototype.open;
  XMLHttpRequest.prototype.open = function (method, resource, ...options) {
    Reflect.apply(plainOpen, this, [method, nearest(resource), ...options]);
  };
}
