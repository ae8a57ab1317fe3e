// What kind of browser this is, where no test of a feature can tell.
export const shell = window.LoveLetterShell;
export const isWebKit = () => navigator.vendor.startsWith("Apple");
// An iPad calls itself a Mac, but no Mac has a touch screen.
export const isAppleTouch = () => isWebKit() && navigator.maxTouchPoints > 1;
