// Texts by key in IndexedDB. One transaction compares and writes, so two tabs cannot overwrite each other.
import { shell } from "./browser.js";
import { forgetMemory } from "../worker/memory.js";

const STORE = "texts";
// Raising this shuts out the tabs of earlier releases: they close their connection and cannot open another.
const DATABASE_VERSION = 2;
const PATIENCE_MS = 8000;
const otherTabs = new BroadcastChannel("loveletter.stored");
let opened = null;
let tellChanged;

function openDatabase() {
  return (opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("loveletter", DATABASE_VERSION);
    setTimeout(() => reject(new Error("the database does not open")), PATIENCE_MS);
    request.onupgradeneeded = ({ oldVersion }) => oldVersion === 0 && request.result.createObjectStore(STORE);
    request.onerror = () => {
      opened = null;
      reject(request.error);
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        opened = null;
        tellChanged?.(); // the browser may have emptied it
      };
      opened = Promise.resolve(database); // even after we gave up: the page may only have been asleep
      resolve(database);
    };
  }));
}

// `work` gets the store and a way to fail, and returns a function that gives the result once all is committed.
async function transact(mode, work) {
  const begin = async () => (await openDatabase()).transaction(STORE, mode, { durability: "strict" });
  const transaction = await begin().catch((error) => {
    if (error.name !== "InvalidStateError" && error.name !== "UnknownError") throw error;
    opened = null; // Safari drops connections in the background
    return begin();
  });
  return new Promise((resolve, reject) => {
    const fail = (error) => {
      try {
        transaction.abort();
        reject(error);
      } catch {
        setTimeout(reject, PATIENCE_MS, error); // too late to stop, so its own outcome should follow
      }
    };
    const timer = setTimeout(() => fail(new Error("the database does not answer")), PATIENCE_MS);
    const result = work(transaction.objectStore(STORE), fail);
    transaction.oncomplete = () => (clearTimeout(timer), resolve(result()));
    transaction.onabort = () => (clearTimeout(timer), reject(transaction.error ?? new Error("the write was refused")));
  });
}

export function readTexts(keys) {
  return transact("readonly", (store) => {
    const requests = keys.map((key) => store.get(key));
    return () => requests.map(({ result }) => (result === undefined ? null : String(result)));
  });
}

// Pairs of a key and its text, from the last key back. A cursor is slow, so it fetches only a few.
export function readUnder(prefix, most) {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return transact("readonly", (store) => {
    if (most === null) {
      const [keys, texts] = [store.getAllKeys(range), store.getAll(range)];
      return () => keys.result.map((key, at) => [key, String(texts.result[at])]).reverse();
    }
    const found = [];
    const request = store.openCursor(range, "prev");
    request.onsuccess = () => {
      const cursor = request.result;
      if (cursor && found.push([cursor.key, String(cursor.value)]) < most) cursor.continue();
    };
    return () => found;
  });
}

export function hasText(key) {
  return transact("readonly", (store) => {
    const request = store.getKey(key);
    return () => request.result !== undefined;
  });
}

function compareAndWrite(changes, expected) {
  return transact("readwrite", (store, fail) => {
    const checks = Object.entries(expected).map(([key, text]) => [store.get(key), text]);
    const agrees = () => checks.every(([{ result }, text]) => (result === undefined ? null : String(result)) === text);
    const write = () => {
      if (!agrees()) return;
      try {
        for (const [key, text] of Object.entries(changes)) text === null ? store.delete(key) : store.put(text, key);
      } catch (error) {
        fail(error);
      }
    };
    if (checks.length) checks[checks.length - 1][0].onsuccess = write;
    else write();
    return agrees;
  });
}

// Resolves to false, having written nothing, unless `expected` is what is stored.
export async function writeTexts(changes, expected) {
  const written = await compareAndWrite(changes, expected).catch(async (error) => {
    // The copy of Python's memory only makes a start quicker, so it gives way to what a player made.
    if (error.name !== "QuotaExceededError" || !(await forgetMemory())) throw error;
    return compareAndWrite(changes, expected);
  });
  if (written) otherTabs.postMessage(null);
  return written;
}

// Whether the texts are safe from being cleared when the device is short of room. An app's own storage always is.
export async function persist() {
  if (shell) return true;
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

export function watchStorage(changed) {
  tellChanged = changed;
  otherTabs.onmessage = () => changed();
  // A page that was asleep may have heard of nothing.
  document.addEventListener("visibilitychange", () => document.visibilityState === "visible" && changed());
  transact("readonly", () => () => {}).catch(() => {}); // opens it while Python starts; a read reports any failure
}
