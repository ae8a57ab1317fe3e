// Sound, vibration, the screen reader and the screen's sleep. Each is a nicety: a refusal is no error.
import { isWebKit, shell } from "./browser.js";

const ignore = () => {};
const touched = () => navigator.userActivation?.hasBeenActive ?? true;

let awake = false;
let lock = null;

export function keepAwake(wanted) {
  awake = wanted;
  if (shell) return void shell.keepAwake(awake ? "1" : "0");
  if (!awake) {
    lock?.then((held) => held?.release()).catch(ignore);
    lock = null;
  } else if (!lock && navigator.wakeLock && document.visibilityState === "visible") {
    const forget = () => void (lock === request && (lock = null));
    const request = navigator.wakeLock.request("screen").then((held) => ((held.onrelease = forget), held), forget);
    lock = request;
  }
}

// The browser takes the lock away with the page, and Safari grants it only on a touch.
for (const type of ["visibilitychange", "pointerup"]) {
  document.addEventListener(type, () => awake && !shell && keepAwake(true), true);
}

export function vibrate(pattern) {
  if (shell) shell.vibrate(pattern.join(","));
  else if (touched()) navigator.vibrate?.(pattern);
}

export function announce(sentence) {
  const region = document.getElementById("announcements");
  const line = region.appendChild(Object.assign(document.createElement("p"), { textContent: sentence }));
  setTimeout(() => line.remove(), 10_000);
}

let audio = null;
const sounds = new Map();

export async function playSound(name) {
  if (!touched() || document.visibilityState !== "visible") return;
  const context = (audio ??= new AudioContext());
  if (!sounds.has(name)) {
    const bytes = fetch(`assets/sounds/${name}.wav`).then((response) => response.arrayBuffer());
    sounds.set(name, bytes.then((data) => context.decodeAudioData(data)));
  }
  const buffer = await sounds.get(name).catch(() => void sounds.delete(name));
  // A sound that waited for a sleeping context would come out late, at some other moment.
  await Promise.race([context.resume().catch(ignore), new Promise((late) => setTimeout(late, 200))]);
  if (!buffer || context.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

// Safari lets a context play only if it was made or woken inside a touch. Python's request comes after that.
function wakeAudio() {
  if (isWebKit()) audio ??= new AudioContext();
  if (audio && audio.state !== "running") audio.resume().catch(ignore);
}

for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, wakeAudio, true);

// After the background, Safari's context says that it runs although its clock has stopped. The next touch makes another.
document.addEventListener("visibilitychange", () => {
  if (document.visibilityState === "visible" || !isWebKit()) return;
  audio?.close().catch(ignore);
  audio = null;
});
