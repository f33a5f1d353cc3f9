// The story so far, newest first.

import { all, one, showTimes } from "./slots.js";

const story = one("entries");

export const oldestTold = () => Number(story.lastElementChild.dataset.entry);
export const forgetStory = () => story.replaceChildren();

/** An entry that is there already has been corrected, and is replaced. */
export function tell(told) {
  for (const [number, html] of told) {
    const next = [...story.children].find((each) => each.dataset.entry <= number);
    if (next) next.insertAdjacentHTML("beforebegin", html);
    else story.insertAdjacentHTML("beforeend", html);
    showTimes(next ? next.previousElementSibling : story.lastElementChild);
    if (Number(next?.dataset.entry) === number) next.remove();
  }
  one("older").hidden = oldestTold() === 1;
}

/** On a phone the story is out of sight, so the newest entry's gist stands at the foot. A screen reader gets it whole. */
export function showNewest({ isNews }) {
  const entry = story.firstElementChild;
  const copies = (selector) => all(selector, entry).map((each) => each.cloneNode(true));
  const gist = document.createElement("div");
  const own = all(".mover h3").map((name) => name.textContent);
  const chosen = all("template", entry).find(({ dataset: { who } }) => !who || own.includes(who));
  gist.append(...(chosen?.content.cloneNode(true).children ?? copies("p")));
  one("latest").replaceChildren(...copies(".cards, .dice").slice(0, 1), gist);
  showTimes(gist);
  if (isNews) {
    entry.classList.add("new");
    one("spoken").replaceChildren(...copies("p"));
  }
}

export function markDisputed(numbers) {
  for (const entry of story.children) entry.querySelector(".disputed").hidden = !numbers.includes(entry.dataset.entry);
}
