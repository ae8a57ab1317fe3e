// The session history is ours: one entry for the app and, while Back is caught, a second above it.
// Flutter gets a pretend history, so no address and no Forward can lead it to a screen.
import { isVeiled, lowerVeil, raiseVeil } from "./veil.js";

const real = {
  push: history.pushState.bind(history),
  replace: history.replaceState.bind(history),
  go: history.go.bind(history),
};
const here = location.pathname + location.search;
let depth = history.state?.depth ?? 0;
let wanted = 0;
let secondExists = depth > 0;
let moving = false;
let veiling = false;
let inMatch = false;
let mayShowSecrets = false;

// WebKit photographs an entry as it is left, and shows the picture to whoever next swipes from the edge.
async function settle() {
  if (moving || veiling) return;
  if (depth === wanted) return raiseVeil();
  // The move is made even if it is no longer wanted, as leaving an entry again replaces the picture that Back took.
  const goal = wanted;
  if (mayShowSecrets || isVeiled()) {
    veiling = true;
    await lowerVeil();
    veiling = false;
  }
  if (depth < goal && !secondExists) {
    real.push({ depth: (depth = 1) }, "", here);
    secondExists = true;
  } else if (depth !== goal) {
    // Forward, not a new entry: Chromium's Back skips entries that were added without a touch.
    moving = true;
    real.go(goal - depth);
  }
  settle();
}

export function noteSecrets(possible) {
  inMatch = possible;
  mayShowSecrets ||= possible;
}

export function catchBack(catching) {
  // The canvas lags behind Python, so a match counts as gone only once someone has moved on from Home.
  if (catching) mayShowSecrets = inMatch;
  wanted = catching ? 1 : 0;
  settle();
}

export function takeHistory(back) {
  real.replace({ depth }, "", here);
  addEventListener("popstate", (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    const before = depth;
    depth = event.state?.depth ?? before + 1; // an entry without our mark is a fragment that someone typed
    real.replace({ depth }, "", here);
    secondExists ||= depth > 0;
    if (!moving && wanted && depth < before) back();
    moving = false;
    settle();
  });
  // Having been to another page, we cannot know what is ahead of this entry.
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    depth = Reflect.get(History.prototype, "state", history)?.depth ?? 0;
    [secondExists, moving] = [depth > 0, false];
    settle();
  });

  const pretended = [null];
  Object.defineProperty(history, "state", { get: () => pretended.at(-1) });
  history.pushState = (state) => void pretended.push(state);
  history.replaceState = (state) => void pretended.splice(-1, 1, state);
  history.go = (steps = 0) => {
    pretended.length = Math.max(1, pretended.length + Math.min(steps, 0));
    setTimeout(() => dispatchEvent(new PopStateEvent("popstate", { state: history.state })));
  };
}
