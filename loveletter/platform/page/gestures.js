// Keeps iOS's own gestures from spoiling a touch.
import { isAppleTouch } from "./browser.js";
import { onSeal } from "./seal.js";

const DOUBLE_TAP_MS = 500;
const NEAR_PX = 2;

// A touch that iOS takes for a gesture gets no pointerup or pointercancel, so to Flutter the finger stays down for
// ever. Its touch events still tell the truth.
export function cancelAbandonedPointers() {
  const down = new Map(); // by pointer: its pointerdown, and the identifier of its touch

  function cancel(isGone, timeStamp) {
    for (const pointer of [...down.values()].filter(isGone)) {
      const { pointerId, pointerType, isPrimary, clientX, clientY } = pointer.event;
      const fields = { pointerId, pointerType, isPrimary, clientX, clientY, bubbles: true, composed: true };
      const event = new PointerEvent("pointercancel", fields);
      Object.defineProperty(event, "timeStamp", { value: timeStamp }); // or a busy page would make a tap a hold
      down.delete(pointerId);
      document.querySelector("flutter-view")?.dispatchEvent(event);
    }
  }

  function review({ touches, timeStamp }) {
    const left = [...touches].map(({ identifier }) => identifier);
    cancel(({ touch }) => (touch === undefined ? !left.length : !left.includes(touch)), timeStamp);
  }

  function begin(event) {
    if (event.pointerType === "mouse") return;
    // A pointer is primary only when no other of its type is down.
    if (event.isPrimary) cancel((old) => old.event.pointerType === event.pointerType, event.timeStamp);
    down.set(event.pointerId, { event });
  }

  function pair(event) {
    for (const { identifier, clientX, clientY, target } of event.changedTouches) {
      const near = (it) => Math.hypot(it.clientX - clientX, it.clientY - clientY) <= NEAR_PX;
      const pointer = [...down.values()].findLast((it) => it.touch === undefined && near(it.event));
      if (pointer) pointer.touch = identifier;
      // A touch ends on the element where it began, even one that has left the page and passes nothing on.
      for (const type of ["touchend", "touchcancel"]) target.addEventListener(type, review, { passive: true });
    }
    review(event);
  }

  addEventListener("pointerdown", begin, true);
  addEventListener("touchstart", pair, { capture: true, passive: true });
  const forget = ({ pointerId }) => down.delete(pointerId);
  addEventListener("pointerup", forget, true);
  addEventListener("pointercancel", forget, true);
}

// A tap and then a hold brings up the magnifier, whatever the style sheet says. Preventing the second touch leaves
// its pointer events but takes its click, which fields and the accessibility tree need, and a seal does not.
export function preventMagnifier() {
  if (!isAppleTouch()) return;
  let last = -Infinity;
  const needsClick = (event) =>
    !event.target.closest?.("flutter-view") ||
    (event.target.closest("input, textarea, flt-semantics") && !onSeal(event));
  const start = (event) => {
    if (event.timeStamp - last < DOUBLE_TAP_MS && event.cancelable && !needsClick(event)) event.preventDefault();
    last = event.timeStamp;
  };
  addEventListener("touchstart", start, { capture: true, passive: false });
  addEventListener("pointerup", (event) => (last = event.timeStamp), true);
}
