// The story so far, newest first.

import { all, one, showTimes } from "./slots.js";

const entries = one("entries");

export const oldest = () => Number(entries.lastElementChild.dataset.entry);
export const forget = () => entries.replaceChildren();

/** An entry that is there already has been corrected, and is replaced. */
export function tell(told) {
  for (const [number, html] of told) {
    const next = [...entries.children].find((each) => each.dataset.entry <= number);
    if (next) next.insertAdjacentHTML("beforebegin", html);
    else entries.insertAdjacentHTML("beforeend", html);
    showTimes(next ? next.previousElementSibling : entries.lastElementChild);
    if (Number(next?.dataset.entry) === number) next.remove();
  }
  one("older").hidden = oldest() === 1;
}

/** On a phone the story is out of sight, so the newest entry's gist stands at the foot. A screen reader gets it whole. */
export function announce({ isNews }) {
  const entry = entries.firstElementChild;
  const copies = (selector) => all(selector, entry).map((each) => each.cloneNode(true));
  const gist = document.createElement("div");
  gist.append(entry.querySelector("template").content.cloneNode(true));
  one("latest").replaceChildren(...copies(".cards, .dice").slice(0, 1), gist);
  if (isNews) {
    entry.classList.add("new");
    one("spoken").replaceChildren(...copies("p"));
  }
}
