// Flutter takes its text scale from the root's font size, so that is where the app's setting goes.
const browserText = document.getElementById("browser-text");
const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);

export function scaleText(factor) {
  const system = sizeOf(browserText) / 16;
  const total = Math.min(Math.max(system * factor, 1), 2);
  // As a share of the browser's size, because a WebView would zoom a size in pixels a second time.
  document.documentElement.style.fontSize = `${(100 * total) / system}%`;
}
