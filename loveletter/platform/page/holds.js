// With its accessibility tree on, Flutter takes a quick tap for a screen reader's activation, which would open
// a seal that must be held. A reader's own pointer is a mouse, or has no width; a finger's click is dropped.
export function keepHoldsFromTaps() {
  let finger = false;
  addEventListener("pointerdown", (event) => (finger = event.pointerType === "touch" && event.width >= 1), true);
  const drop = (event) => {
    const held = event.target.closest?.("[flt-semantics-identifier=hold]");
    if (held && finger && event.detail > 0) event.stopImmediatePropagation();
  };
  addEventListener("click", drop, true);
}
