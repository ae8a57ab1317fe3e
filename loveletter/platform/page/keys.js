// Escape cancels what an input method is composing. Flutter would pass it on to the app too, as Back.
const HANDLED_BY_INPUT_METHOD = 229; // Safari ends the composition before the key, and leaves only this sign

export function keepEscapeForComposing() {
  const keep = (event) => {
    const composing = event.isComposing || event.keyCode === HANDLED_BY_INPUT_METHOD;
    if (composing && (event.key === "Escape" || event.code === "Escape")) event.stopImmediatePropagation();
  };
  addEventListener("keydown", keep, true);
}
