// Times a press by its own events, which carry the moment of the touch however late they are heard.
import { isAppleTouch } from "./browser.js";

const KEPT_PRESSES = 32;
const NEAR_PX = 4;
const LONGEST_FRAME_MS = 100;
const BESIDE_PX = 64;
const PALM_PX = isAppleTouch() ? 100 : 72; // iOS reports a fingertip as larger than others do
const presses = [];

const pressAt = (x, y) => presses.find((it) => Math.hypot(it.x - x, it.y - y) <= NEAR_PX);

function lift(press, moment, byItself) {
  press.end ??= moment;
  press.onlift?.();
  press.settle(byItself && !press.broad);
}

export function watchPresses() {
  const own = ({ pointerId }) => presses.filter((press) => press.pointerId === pointerId && press.end === undefined);
  const measure = (event) => own(event).forEach((press) => (press.broad ||= Math.max(event.width, event.height) >= PALM_PX));
  const down = (event) => {
    const { pointerId, clientX: x, clientY: y, timeStamp: start } = event;
    // The side of a hand can arrive as several small touches.
    const beside = presses.filter((it) => it.end === undefined && Math.hypot(it.x - x, it.y - y) <= BESIDE_PX);
    for (const other of beside) other.broad = true;
    const press = { pointerId, x, y, start, broad: beside.length > 0 };
    press.lifted = new Promise((settle) => (press.settle = settle));
    presses.unshift(press);
    presses.splice(KEPT_PRESSES).forEach((old) => lift(old, start, false));
    measure(event);
  };
  const up = (event) => own(event).forEach((press) => lift(press, event.timeStamp, event.type === "pointerup"));
  // A page that is left may never hear the press end.
  const leave = ({ timeStamp }) => presses.forEach((press) => lift(press, timeStamp, false));
  addEventListener("pointerdown", down, true);
  addEventListener("pointermove", measure, true);
  addEventListener("pointerup", up, true);
  addEventListener("pointercancel", up, true);
  addEventListener("blur", leave);
  document.addEventListener("visibilitychange", leave);
}

export const isFingertip = (x, y) => pressAt(x, y)?.broad === false;

// Once the newest press at this point ends: whether it was a lone fingertip that left the glass by itself.
export const lifted = (x, y) => pressAt(x, y)?.lifted ?? false;

// Whether the newest press at this point lasts so many milliseconds.
export async function held(x, y, duration) {
  const press = pressAt(x, y);
  if (!press) return false;
  // A busy page hears of a lift late, even some frames after it is free again. So a stall counts for little.
  for (let listened = 0, last = press.start; press.end === undefined && listened < duration; ) {
    await new Promise((next) => requestAnimationFrame((press.onlift = next)));
    listened += Math.min(performance.now() - last, LONGEST_FRAME_MS);
    last = performance.now();
  }
  return press.end === undefined || press.end - press.start >= duration;
}
