// A small dialog around one real control, for what a browser allows only in answer to a touch.
const sheet = document.getElementById("sheet");
sheet.onclick = (event) => void (event.target === sheet && sheet.close());

// Resolves when the sheet has closed.
export function offer(control) {
  sheet.querySelector("div").replaceChildren(control);
  sheet.showModal();
  return new Promise((closed) => (sheet.onclose = () => closed()));
}

export const withdraw = () => sheet.close();
