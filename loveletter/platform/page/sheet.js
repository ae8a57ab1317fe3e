// A small dialog around one real control, for what a browser allows only in answer to a touch.
const sheet = document.getElementById("sheet");
sheet.onclick = (event) => void (event.target === sheet && sheet.close());

// Resolves when the sheet has closed.
export function offer(control) {
  sheet.querySelector("div").replaceChildren(control);
  sheet.showModal();
  return new Promise((closed) => (sheet.onclose = () => closed(undefined)));
}

export const withdraw = () => sheet.close();

// Tries `action` at once. If the browser has forgotten the touch that asked for it, which has been through Python
// since, offers a button that tries again. Resolves to false if the user closes the sheet instead.
export async function inTouch(action, label) {
  try {
    return await action(), true;
  } catch (error) {
    if (error.name !== "NotAllowedError") throw error;
  }
  let again;
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  button.onclick = () => (again ??= action()).then(withdraw, withdraw);
  await offer(button);
  return Boolean(again) && (await again, true);
}
