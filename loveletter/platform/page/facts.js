// What Python's `Facts` holds, read from the browser.
import { offline } from "./offline.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const standalone = matchMedia("(display-mode: standalone), (display-mode: fullscreen)");
// Its padding is the safe area and its width one rem, so that one observer sees either change.
const gauge = document.getElementById("gauge");
let installPrompt = null;
let lastTold = "";
let tellFacts = null;

function howToInstall() {
  if (window.LoveLetterShell || standalone.matches || navigator.standalone) return "none";
  if (installPrompt) return "prompt";
  const appleTouch = navigator.vendor.startsWith("Apple") && navigator.maxTouchPoints > 1;
  return appleTouch && isSecureContext ? "apple" : "none";
}

function readFacts() {
  const style = getComputedStyle(gauge);
  return {
    languages: navigator.languages,
    reduced_motion: stillness.matches,
    text_scale: parseFloat(getComputedStyle(document.documentElement).fontSize) / 16, // Flutter's own sum
    safe_area: ["Left", "Top", "Right", "Bottom"].map((side) => parseFloat(style[`padding${side}`])),
    offline: offline.state,
    install: howToInstall(),
    update_waiting: offline.updateWaiting,
    vibrates: "vibrate" in navigator,
  };
}

export function reviewFacts() {
  if (!tellFacts) return;
  const facts = readFacts();
  if (JSON.stringify(facts) !== lastTold) tellFacts(facts);
  lastTold = JSON.stringify(facts);
}

export function install() {
  const offered = installPrompt;
  offered?.prompt().then(() => offered === installPrompt && keepPrompt(null), () => {});
}

function keepPrompt(event) {
  event?.preventDefault();
  installPrompt = event;
  reviewFacts();
}

// The browser offers once for each load, and does not wait for the check for an update.
addEventListener("beforeinstallprompt", keepPrompt);
addEventListener("appinstalled", () => keepPrompt(null));

export function watchFacts(changed) {
  tellFacts = changed;
  addEventListener("languagechange", reviewFacts);
  addEventListener("orientationchange", () => setTimeout(reviewFacts, 300)); // the notch may only change sides
  for (const query of [stillness, standalone]) query.addEventListener("change", reviewFacts);
  new ResizeObserver(reviewFacts).observe(gauge, { box: "border-box" });
}
