// The session history is ours: one entry for the app and, while Back is caught, a second above it.
// Flutter gets a pretend history, so no address and no Forward can lead it to a screen.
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

function settle() {
  if (moving || depth === wanted) return;
  if (depth < wanted && !secondExists) {
    real.push({ depth: (depth = 1) }, "", here);
    secondExists = true;
  } else {
    // Forward, not a new entry: Chromium's Back skips entries that were added without a touch.
    moving = true;
    real.go(wanted - depth);
  }
}

export function catchBack(catching) {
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
  history.go = (steps) => {
    pretended.length = Math.max(1, pretended.length + Math.min(steps, 0));
    setTimeout(() => dispatchEvent(new PopStateEvent("popstate", { state: history.state })));
  };
}
