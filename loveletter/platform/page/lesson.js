// While a slow first visit downloads, the loading screen shows the eight cards in turn.
import { config } from "./config.js";

const CARD_MS = 7000;
const screen = document.getElementById("loading");
const part = (name) => screen.querySelector(`.${name}`);
let turning;

export function startLesson() {
  if (!part("lesson").hidden) return;
  const { language, words } = window.loadingScreen;
  const cards = config.lesson.map((card) => ({ ...card, ...(card.words[language] ?? card.words.en) }));
  const buttons = cards.map(({ value, name }, index) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: value });
    button.setAttribute("aria-label", `${value} ${name}`);
    button.onclick = () => {
      part("card").setAttribute("aria-live", "polite");
      show(index, false); // whoever picks a card reads at their own pace
    };
    return button;
  });

  function show(index, goesOn) {
    const next = (index + 1) % cards.length;
    for (const name of ["value", "name", "copies", "rule"]) part(name).textContent = cards[index][name];
    // A new element, as the old one would keep the last card's picture until this one had arrived.
    part("portrait").replaceChildren(picture(cards[index]));
    buttons.forEach((button, at) => button.setAttribute("aria-pressed", at === index));
    stopLesson();
    if (!goesOn) return;
    picture(cards[next]);
    turning = setTimeout(show, CARD_MS, next, true);
  }

  part("gist").textContent = words["loading.lesson"];
  part("values").replaceChildren(...buttons);
  part("lesson").hidden = false;
  show(0, true);
}

export const stopLesson = () => clearTimeout(turning);

const picture = (card) => Object.assign(new Image(), { alt: "", src: card.picture });
