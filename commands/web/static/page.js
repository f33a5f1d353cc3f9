// The live page. It draws what it is sent, and sends the line that a button holds. It knows no rule.

import { Line } from "./line.js";
import { Proof } from "./proof.js";
import { all, fill, one, showTimes } from "./slots.js";
import { forgetStory, markDisputed, oldestTold, showNewest, tell } from "./story.js";
import { haveTargetsJustClosed, Taps } from "./taps.js";

const MAX_OPEN_FOLDS = 40;

let seen, line, taps, witness, foldsSent;
let [ownBattles, disputed] = [[], []];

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

function showWaiting(orders) {
  const unsent = orders.filter(({ isSent }) => !isSent);
  Object.assign(one("waiting"), { hidden: !orders.length, className: unsent.length ? "unsent" : "" });
  one("waiting").firstChild.textContent = (unsent.length ? unsent : orders).map(({ label }) => label).join(" · ");
}

const openFolds = () => all("[data-fold][open]").map((fold) => fold.dataset.key).slice(-MAX_OPEN_FOLDS);

function tellFolds() {
  const open = openFolds();
  if (foldsSent !== (foldsSent = JSON.stringify(open))) line.send({ type: "folds", open });
}

function take(message) {
  if (message.is_roll_call) return line.send({ type: "here" });
  if (message.announcement) {
    const answer = witness.answer(message.announcement);
    return answer && line.send({ type: "answer", ...answer });
  }
  if ("is_troubled" in message) setState(message.is_troubled ? "troubled" : "live");
  if (message.title) document.title = one("standing").textContent = message.title;
  if (message.role) document.body.dataset.role = message.role;
  if (message.own_battles) ownBattles = message.own_battles;
  if (message.slots) draw(message.slots);
  for (const slot of one("board").children) slot.classList.toggle("own", ownBattles.includes(slot.dataset.slot));
  if (message.is_fresh) forgetStory();
  if (message.story || message.older) tell(message.story ?? message.older);
  if (message.story || message.older) markDisputed((disputed = message.disputed ?? disputed));
  if (message.seen) witness.hear(message);
  if (message.answer?.code === "stale_move" && document.body.dataset.state === "live") witness.refusedAsStale(message.answer.after);
  if (message.seen && message.seen[1] !== seen?.[1]) {
    showNewest({ isNews: Boolean(seen) });
    seen = message.seen;
  }
}

/** When the buttons change, a tap that was already on its way must not land on a new one. */
function draw(slots) {
  const buttons = () => all("#moves button").map((button) => button.dataset.line).join();
  const before = buttons();
  fill(slots);
  if (seen && before !== buttons()) taps.rest();
  taps.mark();
}

function goTo(ids) {
  if (haveTargetsJustClosed()) return;
  const section = ids.split(" ").map(one).find((each) => each.offsetHeight);
  section?.scrollIntoView();
  section?.focus({ preventScroll: true });
}

const token = takeToken();
addEventListener("hashchange", () => location.reload());
if (token) {
  const greeting = () => ({ token, language: document.documentElement.lang, seen, folds: openFolds(), can_witness: true, clock: Date.now() });
  ({ witness } = new Proof(token));
  line = new Line({ greeting, onMessage: take, onState: setState, onWaiting: showWaiting });
  one("waiting").lastChild.onclick = () => line.withdraw();
  taps = new Taps(line, () => seen[0]);
  document.addEventListener("toggle", ({ target }) => {
    if (target.open && target.closest("dialog")) target.scrollIntoView({ block: "nearest" });
    draw({});
    tellFolds();
  }, true);
  for (const button of all("[data-go]")) button.onclick = () => goTo(button.dataset.go);
  one("latest").onclick = () => goTo("story");
  one("older").onclick = () => line.send({ type: "older", before: oldestTold() });
  setInterval(() => showTimes(document), 60000);
} else setState("no_link");
