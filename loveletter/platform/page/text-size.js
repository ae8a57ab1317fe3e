// Flutter takes its text scale from the root's font size. That is set here, from the system's size and the app's.
import { isAppleTouch } from "./browser.js";

const browserText = document.getElementById("browser-text");
const appleText = document.getElementById("apple-text");
const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
let factor = 1;

export function textScale() {
  const system = isAppleTouch() ? sizeOf(appleText) / 17 : sizeOf(browserText) / 16;
  return Math.min(Math.max(system * factor, 1), 2);
}

function applyScale() {
  // As a share of the browser's size, because a WebView would zoom a size in pixels a second time.
  document.documentElement.style.fontSize = `${(100 * 16 * textScale()) / sizeOf(browserText)}%`;
}

export function scaleText(wanted) {
  factor = wanted;
  applyScale();
}

export function watchTextSize(changed) {
  applyScale();
  // In a later task: the new size resizes what Flutter observes, which no observer may do.
  const observer = new ResizeObserver(() => setTimeout(() => (applyScale(), changed())));
  for (const gauge of [browserText, appleText]) observer.observe(gauge);
}
