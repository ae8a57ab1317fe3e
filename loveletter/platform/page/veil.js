// Blanks the page for a few frames. Unlike the curtain, it leaves the app and the focus as they are.
import { drawn } from "./frames.js";

const veil = document.getElementById("veil");
let lowerings = 0;

// Resolves once a frame has been painted with the veil in it.
export async function lowerVeil() {
  lowerings += 1;
  veil.hidden = false;
  // A callback runs before its frame is painted, and that frame may take one more to reach the screen.
  for (let frames = 0; frames < 3; frames += 1) await new Promise(requestAnimationFrame);
}

export async function raiseVeil() {
  if (veil.hidden) return;
  const lowering = lowerings;
  await drawn();
  if (lowering === lowerings) veil.hidden = true;
}

export const isVeiled = () => !veil.hidden;
