// With its accessibility tree on, Flutter takes any click for a screen reader's activation, which would open
// a seal that must be held. So a click is dropped if a real finger, pen or mouse made it.
import { isWebKit } from "./browser.js";

export const onSeal = (event) => event.target.closest?.("[flt-semantics-identifier=hold]");

// The pointer that a browser makes up for a screen reader has no type, no width or no pressure.
function isReal({ pointerType, width, pressure, buttons }) {
  if (!pointerType || width < 1) return false;
  return pointerType === "touch" || pressure > 0 || (isWebKit() && buttons > 0); // Safari's mouse has no pressure
}

export function keepSealFromClicks() {
  let pressed = false;
  addEventListener("pointerdown", (event) => (pressed = isReal(event)), true);
  const drop = (event) => {
    if (pressed && event.detail > 0 && onSeal(event)) event.stopImmediatePropagation();
    pressed = false;
  };
  addEventListener("click", drop, true);
}
