// The live page. It draws what it is sent, and sends the line that a button holds. It knows no rule.

import { Line } from "./line.js";
import { all, fill, showTimes } from "./slots.js";

// Longer than a double tap, since the first tap's answer may already have put a new button under the finger.
const REST_MS = 500;
const MAX_OPEN_FOLDS = 40;

const one = (id) => document.getElementById(id);
const [entries, latest, asking, reading] = ["entries", "latest", "asking", "reading"].map(one);
let seen, line, foldsSent;
let ownBattles = [];
let isResting = false;

// The seat

/** It leaves the address bar, which a shared screen shows and a copied address would carry. */
function takeToken() {
  const key = `token ${location.pathname}`;
  const given = location.hash.slice(1);
  try {
    if (given) for (const storage of [sessionStorage, localStorage]) storage.setItem(key, given);
    history.replaceState(null, "", location.pathname + location.search);
    return sessionStorage.getItem(key) ?? localStorage.getItem(key);
  } catch {
    one("language").hash = given; // storage is blocked, so the address has to keep it
    return given;
  }
}

function setState(state) {
  document.body.dataset.state = state;
  for (const notice of all("[data-when]")) notice.hidden = notice.dataset.when !== state;
  if (state === "no_seat") document.title = one("notices").innerText.split("\n")[0];
}

const openFolds = () => all("[data-fold][open]").map((fold) => fold.dataset.key).slice(-MAX_OPEN_FOLDS);

function tellFolds() {
  const open = openFolds();
  if (foldsSent !== (foldsSent = JSON.stringify(open))) line.send({ type: "folds", open });
}

// What arrives

function take(message) {
  if ("is_troubled" in message) setState(message.is_troubled ? "troubled" : "live");
  if (message.title) document.title = message.title;
  if (message.role) document.body.dataset.role = message.role;
  if (message.own_battles) ownBattles = message.own_battles;
  if (message.slots) fill(message.slots);
  for (const slot of one("board").children) slot.classList.toggle("own", ownBattles.includes(slot.dataset.slot));
  if (message.is_fresh) entries.replaceChildren();
  if (message.story || message.older) tell(message.story ?? message.older);
  if (message.seen) {
    if (message.seen[1] !== seen?.[1]) announce(entries.firstElementChild);
    seen = message.seen;
  }
  markResting();
}

/** Newest first. An entry that is there already has been corrected, and is replaced. */
function tell(told) {
  for (const [number, html] of told) {
    const next = [...entries.children].find((each) => each.dataset.entry <= number);
    if (next) next.insertAdjacentHTML("beforebegin", html);
    else entries.insertAdjacentHTML("beforeend", html);
    showTimes(next ? next.previousElementSibling : entries.lastElementChild);
    if (Number(next?.dataset.entry) === number) next.remove();
  }
  one("older").hidden = entries.lastElementChild?.dataset.entry === "1";
}

/** On a phone the story is out of sight, so the newest entry also stands at the foot. A screen reader reads it out. */
function announce(entry) {
  if (seen) entry.classList.add("new");
  const words = document.createElement("div");
  const copies = (selector) => all(selector, entry).map((each) => each.cloneNode(true));
  const [first, ...rest] = copies("p");
  const tail = document.createElement("div");
  tail.append(...rest);
  words.append(...(first ? [first] : []), tail);
  latest.replaceChildren(...copies(".cards:has(em), .cards:not(:has(~ .dice)), .dice").slice(0, 1), words);
}

// What is sent

function markResting() {
  for (const button of all("button[data-line]")) button.ariaDisabled = isResting ? "true" : null;
}

async function press(button, fields) {
  isResting = true;
  markResting();
  await order(button, { line: button.dataset.line, ...fields });
  setTimeout(() => {
    isResting = false;
    markResting();
  }, REST_MS);
}

async function order(source, fields) {
  const isShown = "shown" in source.dataset;
  const section = source.closest("section, dialog");
  for (const old of all("main .answer, dialog .answer .answer")) old.remove();
  const answer = await line.order({ after: seen[0], is_shown: isShown, ...fields });
  if (answer.is_done && reading.contains(source) && isShown) return read(answer);
  if (answer.is_done) source.closest("details[name]")?.removeAttribute("open");
  if (answer.html) place(answer.html, source, section);
  return answer.is_done;
}

/** Beside the button, or where the button was, since a refused move has often just left the page. */
function place(html, source, section) {
  const box = Object.assign(document.createElement("div"), { className: "answer", innerHTML: html });
  const again = all("[data-key]", section).find((each) => each.dataset.key === source.dataset.key);
  const beside = source.isConnected ? source : again;
  if (beside?.checkVisibility()) beside.after(box);
  else section.before(box);
  box.scrollIntoView({ block: "nearest" });
}

function ask(button) {
  const { title, details, ask: warning } = button.dataset;
  const [form, after] = [asking.firstElementChild, seen[0]];
  const needsReason = "reason" in button.dataset;
  one("asking-title").textContent = one("asking-yes").textContent = title;
  one("asking-details").textContent = details;
  one("asking-text").textContent = warning;
  one("asking-reason").hidden = !needsReason;
  Object.assign(form.reason, { required: needsReason, value: "" });
  const reason = () => (needsReason ? { line: `${button.dataset.line} --note`, text: form.reason.value } : {});
  form.onsubmit = () => void press(button, { after, ...reason() });
  one("asking-yes").disabled = true; // against the second half of a double tap
  setTimeout(() => (one("asking-yes").disabled = false), REST_MS);
  asking.showModal();
}

async function submit(form) {
  const { words, line: speaker } = form.elements;
  const start = speaker?.value ?? form.dataset.line;
  if (words.readOnly) return;
  words.readOnly = true;
  const fields = "text" in form.dataset ? { line: start, text: words.value } : { line: `${start} ${words.value}` };
  const isDone = await order(form, fields);
  words.readOnly = false;
  if (isDone) words.value = "";
  if (isDone && "closes" in form.dataset) reading.close();
}

function read(answer) {
  reading.firstElementChild.innerHTML = answer.html;
  if (!reading.open) reading.showModal();
  reading.scrollTop = 0;
}

function goTo(ids) {
  const section = ids.split(" ").map(one).find((each) => each.offsetHeight);
  section?.scrollIntoView();
  section?.focus({ preventScroll: true });
}

async function onClick({ target }) {
  const button = target.closest("button");
  const entry = target.closest("[data-entry]");
  if (button?.dataset.line) {
    if (!isResting) ("ask" in button.dataset ? ask : press)(button);
  } else if (button?.dataset.go) goTo(button.dataset.go);
  else if (button?.id === "older") line.send({ type: "older", before: Number(entries.lastElementChild.dataset.entry) });
  else if (button?.matches("[data-close]")) button.closest("dialog").close();
  else if (latest.contains(target)) goTo("story");
  else if (entry && (button || getSelection().isCollapsed)) {
    read(await line.order({ line: `show ${entry.dataset.entry}`, is_shown: true }));
  }
}

const token = takeToken();
addEventListener("hashchange", () => location.reload());
if (token) {
  const greeting = () => ({ token, language: document.documentElement.lang, seen, folds: openFolds() });
  line = new Line({ greeting, onMessage: take, onState: setState });
  document.addEventListener("click", onClick);
  document.addEventListener("toggle", tellFolds, true);
  document.addEventListener("submit", (event) => {
    if (!("line" in event.target.dataset)) return;
    event.preventDefault();
    submit(event.target);
  });
  setInterval(() => showTimes(document), 60000);
} else setState("no_link");
