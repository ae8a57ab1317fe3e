// Covers the app the moment that it leaves the screen. Python, in its worker, would be frames too late.
import { picking } from "./files.js";
import { drawn } from "./frames.js";

const curtain = document.getElementById("curtain");
const view = () => document.querySelector("flutter-view");
let drops = 0;
let focused = null;
let forGood = false;
let tellDropped;

export function dropCurtain() {
  if (curtain.hidden) focused = document.activeElement;
  curtain.hidden = false;
  view()?.setAttribute("inert", "");
  view()?.setAttribute("aria-hidden", "true");
  document.getElementById("announcements").replaceChildren();
  tellDropped(++drops);
}

export function dropCurtainForGood() {
  forGood = true;
  dropCurtain();
}

// `drop` is the last drop that Python had heard of; a later one must get its own answer.
export async function liftCurtain(drop) {
  if (forGood || curtain.hidden || drop !== drops) return;
  await drawn();
  if (forGood || drop !== drops) return;
  curtain.hidden = true;
  view()?.removeAttribute("inert");
  view()?.removeAttribute("aria-hidden");
  if (document.hasFocus()) focused?.focus({ preventScroll: true });
}

export function watchVisibility(dropped) {
  tellDropped = dropped;
  document.addEventListener("visibilitychange", () => document.visibilityState === "hidden" && dropCurtain());
  document.addEventListener("freeze", dropCurtain);
  addEventListener("pagehide", dropCurtain);
  // A phone's app switcher takes the focus while the page is still visible. So do keyboards' own dialogs and pickers.
  addEventListener("blur", (event) => {
    const typing = document.activeElement?.matches("input, textarea");
    if (event.target === window && matchMedia("(pointer: coarse)").matches && !typing && !picking()) dropCurtain();
  });
}
