// Times a press by its own events, which carry the moment of the touch however late they are heard.
const KEPT_PRESSES = 8;
const NEAR_PX = 4;
const LONGEST_FRAME_MS = 100;
const presses = [];

function lift(press, moment) {
  press.end ??= moment;
  press.onlift?.();
}

export function watchPresses() {
  const down = ({ pointerId, clientX: x, clientY: y, timeStamp: start }) => {
    presses.unshift({ pointerId, x, y, start });
    presses.splice(KEPT_PRESSES);
  };
  const up = ({ pointerId, timeStamp }) => {
    for (const press of presses) if (press.pointerId === pointerId) lift(press, timeStamp);
  };
  // A page that is left may never hear the press end.
  const leave = ({ timeStamp }) => presses.forEach((press) => lift(press, timeStamp));
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("pointercancel", up, true);
  addEventListener("blur", leave);
  document.addEventListener("visibilitychange", leave);
}

// Whether the newest press at this point lasts so many milliseconds.
export async function held(x, y, duration) {
  const press = presses.find((it) => Math.hypot(it.x - x, it.y - y) <= NEAR_PX);
  if (!press) return false;
  // A busy page hears of a lift late, even some frames after it is free again. So a stall counts for little.
  for (let listened = 0, last = press.start; press.end === undefined && listened < duration; ) {
    await new Promise((next) => requestAnimationFrame((press.onlift = next)));
    listened += Math.min(performance.now() - last, LONGEST_FRAME_MS);
    last = performance.now();
  }
  return press.end === undefined || press.end - press.start >= duration;
}
