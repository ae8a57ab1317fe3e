// Starts the page again when Flutter can no longer draw, and remembers whether a match was on the screen.
import { dropCurtainForGood } from "./curtain.js";
import { isWebKit } from "./browser.js";

const NOTE = "loveletter.restart";
const MOST_IN_A_ROW = 2;

// `count` is how many restarts there have been since anyone touched the page.
let { count, resumed } = takeNote();
let inMatch = resumed;
let restarting = false;

export { resumed };

export function noteMatch(showing) {
  inMatch = showing;
}

function takeNote() {
  try {
    const note = JSON.parse(sessionStorage.getItem(NOTE) ?? "null");
    sessionStorage.removeItem(NOTE);
    if (note) return note;
  } catch {
    // Storage is refused, so there is no note.
  }
  return { count: 0, resumed: false };
}

function leaveNote(note) {
  try {
    sessionStorage.setItem(NOTE, JSON.stringify(note));
    return true;
  } catch {
    return false;
  }
}

function restart() {
  if (restarting) return;
  restarting = true;
  const again = count < MOST_IN_A_ROW;
  // Without a note nothing would end a loop, so then too it is left to the player.
  const noted = leaveNote({ count: again ? count + 1 : 0, resumed: inMatch });
  dropCurtainForGood();
  if (!again || !noted) return window.loadingScreen.halt("no_picture");
  // A page that started while hidden would only lose its picture again.
  const reloadIfVisible = () => document.visibilityState === "visible" && location.reload();
  document.addEventListener("visibilitychange", reloadIfVisible);
  reloadIfVisible();
}

// Flutter does not recover from a lost WebGL context: its canvas goes blank, or keeps a frame that may be a hand.
function onContextLost(event) {
  event.stopImmediatePropagation(); // Flutter's own listener throws
  restart();
}

export function watchPicture() {
  for (const Canvas of [HTMLCanvasElement, window.OffscreenCanvas].filter(Boolean)) {
    const plain = Canvas.prototype.getContext;
    Canvas.prototype.getContext = function (kind, ...options) {
      if (kind.includes("webgl")) this.addEventListener("webglcontextlost", onContextLost, true);
      return Reflect.apply(plain, this, [kind, ...options]);
    };
  }
  // WebKit brings Flutter back from its page cache unable to draw.
  addEventListener("pageshow", (event) => event.persisted && isWebKit() && restart());
  for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, () => (count = 0), true);
}
