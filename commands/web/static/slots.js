// Putting the server's HTML into the page, without disturbing what the reader has open, focused or half typed.

const contents = new Map();
const due = new Set();
const language = document.documentElement.lang;
const clock = new Intl.DateTimeFormat(language, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
const calendar = new Intl.DateTimeFormat(language, { month: "short", day: "numeric", weekday: "short" });
const distance = new Intl.RelativeTimeFormat(language);

export const one = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export const OPEN_TARGETS = "details[name][open]";

/** A list of targets stays as it was opened while any is on offer, since a finger may be on its way. Call this again once it closes. */
export function fill(slots) {
  for (const [key, html] of Object.entries(slots)) {
    contents.set(key, html);
    due.add(key);
  }
  for (const list of all(OPEN_TARGETS)) list.open = isOnOffer(list);
  const stale = all("[data-slot]").filter((slot) => due.has(slot.dataset.slot));
  due.clear();
  for (const slot of stale) {
    if (slot.querySelector(OPEN_TARGETS)) due.add(slot.dataset.slot);
    else if (slot.isConnected) redraw(slot);
  }
}

function isOnOffer(list) {
  const latest = Object.assign(document.createElement("template"), { innerHTML: contents.get(list.closest("[data-slot]").dataset.slot) });
  const lines = (within) => all("[data-line]", within).map((button) => button.dataset.line);
  return lines(latest.content).some((line) => lines(list).includes(line));
}

function redraw(slot) {
  const focused = slot.contains(document.activeElement) && document.activeElement;
  const earlier = new Map(all("[data-key]", slot).map((element) => [element.dataset.key, element]));
  const answers = all(".answer", slot);
  pour(slot);
  for (const element of all("[data-key]", slot)) {
    const old = earlier.get(element.dataset.key);
    if (old?.open) element.open = true;
    if (old?.value && element.matches("input, select")) element.value = old.value;
    if (old?.nextElementSibling?.matches(".answer")) element.after(old.nextElementSibling);
    if (old && old === focused) element.focus({ preventScroll: true });
  }
  slot.prepend(...answers.filter((answer) => !answer.isConnected)); // its button has gone
  if (focused && !slot.contains(document.activeElement)) slot.closest("section").focus({ preventScroll: true });
  showTimes(slot);
}

function pour(slot) {
  slot.innerHTML = contents.get(slot.dataset.slot) ?? "";
  all("[data-slot]", slot).forEach(pour);
}

/** In the reader's own time zone. A deadline also says how far off it is. */
export function showTimes(within) {
  for (const time of all("time", within)) {
    const moment = new Date(time.dateTime);
    const isFar = "far" in time.dataset;
    const day = isFar || "dated" in time.dataset || moment.toDateString() !== new Date().toDateString() ? calendar.format(moment) : "";
    time.textContent = `${day} ${clock.format(moment)}${isFar ? fromNow(moment) : ""}`.trim();
  }
}

function fromNow(moment) {
  const hours = (moment - Date.now()) / 3600000;
  if (Math.abs(hours) < 1) return hours > 0.02 ? ` (${distance.format(Math.round(hours * 60), "minute")})` : "";
  const [count, unit] = Math.abs(hours) < 96 ? [hours, "hour"] : [hours / 24, "day"];
  return ` (${distance.format(Math.trunc(count), unit)})`;
}
