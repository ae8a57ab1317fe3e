// A chat app opens links in a browser of its own, which keeps the saves to itself and cannot install or export.
import { shell } from "./browser.js";

const STAYS = "loveletter.in-app";
const WAY_OUT_OF_LINE = "openExternalBrowser";

function hasChosenToStay() {
  try {
    return Boolean(sessionStorage.getItem(STAYS));
  } catch {
    return false;
  }
}

// Resolves once the game may be downloaded here.
export async function offerARealBrowser() {
  const isLine = / Line\//.test(navigator.userAgent);
  const isAnother = /MicroMessenger|FBAN|FBAV|FB_IAB|Instagram/.test(navigator.userAgent);
  if (shell || !(isLine || isAnother) || hasChosenToStay()) return;
  const staying = window.loadingScreen.pause("in_app", "stay");
  const link = new URL(location.href);
  if (isLine && !link.searchParams.has(WAY_OUT_OF_LINE)) {
    link.searchParams.set(WAY_OUT_OF_LINE, "1");
    location.replace(link);
  }
  await staying;
  try {
    sessionStorage.setItem(STAYS, "yes");
  } catch {
    // The next start then asks again.
  }
}
