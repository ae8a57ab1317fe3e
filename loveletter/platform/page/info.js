// What Python's `DeviceInfo` holds, read from the browser.
import { isAppleTouch, shell } from "./browser.js";
import { config } from "./config.js";
import { home } from "./home.js";
import { offline } from "./offline.js";
import { resumed } from "./restart.js";
import { textScale } from "./text-size.js";
import { voiceLanguages, watchVoices } from "./voice.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const standalone = matchMedia("(display-mode: standalone), (display-mode: fullscreen)");
// Its padding is the safe area.
const gauge = document.getElementById("gauge");
let installPrompt = null;
let lastTold = "";
let tellInfo = null;

function howToInstall() {
  if (shell || standalone.matches || navigator.standalone) return "none";
  if (installPrompt) return "prompt";
  return isAppleTouch() && isSecureContext ? "apple" : "none";
}

function addressForFriends() {
  const ownDevice = /(^|\.)localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(home.hostname);
  return shell || ownDevice ? config.address : home.origin + home.pathname;
}

function readInfo() {
  const style = getComputedStyle(gauge);
  return {
    languages: navigator.languages,
    reduced_motion: stillness.matches,
    text_scale: textScale(),
    safe_area: ["Left", "Top", "Right", "Bottom"].map((side) => parseFloat(style[`padding${side}`])),
    offline: offline.state,
    install: howToInstall(),
    update_waiting: offline.updateWaiting,
    resumed,
    vibrates: Boolean(shell || navigator.vibrate),
    // Some releases of iOS count the newer angle the other way round.
    angle: (Number(window.orientation ?? screen.orientation?.angle ?? 0) + 360) % 360,
    voices: voiceLanguages(),
    focuses_fields: !isAppleTouch(),
    address: addressForFriends(),
  };
}

export function reviewInfo() {
  if (!tellInfo) return;
  const info = readInfo();
  if (JSON.stringify(info) !== lastTold) tellInfo(info);
  lastTold = JSON.stringify(info);
}

export function install() {
  const offered = installPrompt;
  offered?.prompt().then(() => offered === installPrompt && keepPrompt(null), () => {});
}

function keepPrompt(event) {
  event?.preventDefault();
  installPrompt = event;
  reviewInfo();
}

// The browser offers once for each load, and does not wait for the check for an update.
addEventListener("beforeinstallprompt", keepPrompt);
addEventListener("appinstalled", () => keepPrompt(null));

export function watchInfo(changed) {
  tellInfo = changed;
  addEventListener("languagechange", reviewInfo);
  watchVoices(reviewInfo);
  addEventListener("orientationchange", () => setTimeout(reviewInfo, 300)); // the notch may only change sides
  for (const type of ["orientationchange", "resize"]) addEventListener(type, reviewInfo);
  screen.orientation?.addEventListener("change", reviewInfo);
  for (const query of [stillness, standalone]) query.addEventListener("change", reviewInfo);
  new ResizeObserver(reviewInfo).observe(gauge, { box: "border-box" });
}
