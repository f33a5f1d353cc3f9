// Sending the line that a button or a form holds, and showing its answer.

import { all, one, OPEN_TARGETS, showTimes } from "./slots.js";

// Longer than a double tap, since the first tap may already have put another button under the finger.
const REST_MS = 450;

const [asking, reading] = ["asking", "reading"].map(one);

let targetsClosedAt = -REST_MS;

/** They lay over the tabs, which a second tap would land on. */
export const haveTargetsJustClosed = () => performance.now() - targetsClosedAt < REST_MS;

export class Taps {
  #rests = 0;
  #typed = [];
  #recalled = 0;

  /** `lastSeen()` gives the number of the last entry that the page has. */
  constructor(line, lastSeen) {
    Object.assign(this, { line, lastSeen });
    document.addEventListener("click", (event) => this.#click(event.target));
    document.addEventListener("keydown", (event) => this.#key(event));
    document.addEventListener("submit", (event) => {
      if (!("line" in event.target.dataset)) return;
      event.preventDefault();
      this.#submit(event.target);
    });
  }

  /** No button works until `work` is done, and for a moment more. */
  async rest(work) {
    this.#rests++;
    this.mark();
    await work;
    setTimeout(() => (this.#rests--, this.mark()), REST_MS);
  }

  mark() {
    for (const button of all("button[data-line], #asking-yes")) button.ariaDisabled = this.#rests ? "true" : null;
  }

  #click(target) {
    const button = target.closest("button");
    const entry = target.closest("[data-entry]");
    if (target.closest("summary")) this.#opened(target.closest("details"));
    else if (button?.matches("[data-close]")) button.closest("dialog").close();
    else if (button?.matches("[data-back]")) closeTargets();
    else if (entry && (button || getSelection().isCollapsed)) this.#read(`show ${entry.dataset.entry}`);
    else if (button?.dataset.line && !this.#rests) this.#press(button);
  }

  #opened(details) {
    if (details.name) [details.dataset.after, targetsClosedAt] = [this.lastSeen(), performance.now()];
    this.rest();
  }

  /** The last entry as of which `source` was shown. */
  #after(source) {
    return Number(source.closest("[data-after]")?.dataset.after ?? this.lastSeen());
  }

  #press(button) {
    const { line } = button.dataset;
    if ("reads" in button.dataset) this.#read(line);
    else if ("ask" in button.dataset) this.#ask(button);
    else this.rest(this.#order(button, { line }));
  }

  /** The move is sent as of the moment when it was chosen, however long the question stays open. */
  #ask(button, odds = "", after = this.#after(button)) {
    const { line, title, details, ask: warning } = button.dataset;
    const form = asking.firstElementChild;
    const needsReason = "reason" in button.dataset;
    one("asking-title").textContent = one("asking-yes").textContent = title;
    one("asking-yes").classList.toggle("mild", "mild" in button.dataset);
    one("asking-details").textContent = details;
    one("asking-text").textContent = warning;
    one("asking-odds").innerHTML = odds;
    one("asking-reason").hidden = !needsReason;
    Object.assign(form.reason, { required: needsReason, value: "" });
    form.onsubmit = (event) => {
      if (this.#rests) return event.preventDefault();
      this.rest(this.#order(button, needsReason ? { after, line: `${line} --note`, text: form.reason.value } : { after, line }));
    };
    this.rest();
    asking.showModal();
  }

  async #read(line) {
    const after = this.lastSeen();
    show(await this.line.order({ line, is_shown: true }));
    reading.dataset.after = after;
    this.rest();
  }

  async #submit(form) {
    const { words, line: speaker } = form.elements;
    if (!words) {
      const filled = all("[data-label]", form).filter((field) => field.value && field.checkVisibility());
      const chosen = filled.map((field) => field.selectedOptions?.[0].dataset ?? { name: field.value });
      form.dataset.line = form.dataset.start + filled.map(({ dataset, value }) => ("words" in dataset ? dataset.words + value : "")).join("");
      form.dataset.details = filled.map(({ dataset }, place) => dataset.label + chosen[place].name).join("\n");
      form.toggleAttribute("data-reason", chosen.some((each) => "reason" in each));
      const after = this.#after(form);
      const trial = await this.#order(form, { line: form.dataset.line, is_trial: true });
      return trial.is_done && this.#ask(form, trial.html, after);
    }
    const start = speaker?.value || form.dataset.line;
    if (words.readOnly) return;
    words.readOnly = true;
    if (!start) this.#recalled = this.#typed.push(words.value);
    const fields = "text" in form.dataset ? { line: start, text: words.value } : { line: `${start} ${words.value}` };
    if ((await this.#order(form, fields)).is_done) (asNow(words, document) ?? words).value = "";
    words.readOnly = false;
  }

  async #order(source, fields) {
    const [isShown, isInDialog] = ["shown" in source.dataset, reading.contains(source)];
    const [section, after] = [source.closest("section, dialog") ?? one("moves"), this.#after(source)];
    for (const old of all("main .answer, dialog .answer .answer")) old.remove();
    const folds = () => all("[data-fold]", section);
    const around = "shuts" in source.dataset ? folds().filter((fold) => fold.contains(asNow(source, section) ?? null)).map((fold) => fold.dataset.key) : [];
    source.ariaBusy = "true";
    closeTargets(); // its “Not now” would seem to take the move back
    const answer = await this.line.order({ after, is_shown: isShown, text: source.elements?.text?.value, ...fields }, labelOf(source));
    source.ariaBusy = null;
    if (answer.is_done && fields.is_trial) return answer;
    if (answer.is_done && source.matches(".fields")) asNow(source, section)?.reset();
    for (const fold of folds()) if (answer.is_done && around.includes(fold.dataset.key)) fold.open = false;
    if (answer.is_done && "closes" in source.dataset) reading.close();
    if (answer.is_done && isInDialog && isShown) show(answer);
    else if (answer.html) place(answer.html, source, section);
    this.mark();
    return answer;
  }

  #key({ key, target, isComposing }) {
    if (key === "Escape") closeTargets();
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (!step || isComposing || target.dataset.key !== "command") return;
    this.#recalled = Math.min(Math.max(this.#recalled + step, 0), this.#typed.length);
    target.value = this.#typed[this.#recalled] ?? "";
  }
}

/** A target's button names only the target. */
function labelOf(source) {
  const parts = source.closest(".targets") ? [source.parentNode, source] : [source];
  return parts.map((each) => (each.querySelector("b, button") ?? each).textContent).join(" → ");
}

function closeTargets() {
  for (const open of all(OPEN_TARGETS)) {
    if (open.contains(document.activeElement)) open.firstElementChild.focus({ preventScroll: true });
    open.open = false;
    targetsClosedAt = performance.now();
  }
}

function show(answer) {
  reading.firstElementChild.innerHTML = answer.html;
  showTimes(reading);
  reading.dispatchEvent(new Event("shown"));
  if (!reading.open) reading.showModal();
  reading.firstElementChild.focus({ preventScroll: true });
  reading.scrollTop = 0;
}

/** It may have been drawn again since it was pressed. */
function asNow(source, section) {
  return source.isConnected ? source : all("[data-key]", section).find((each) => each.dataset.key === source.dataset.key);
}

/** Beside the button, or where the button was, since a refused move has often just left the page. */
function place(html, source, section) {
  const box = Object.assign(document.createElement("div"), { className: "answer", innerHTML: html });
  const pressed = asNow(source, section);
  const beside = pressed?.closest("details[name]") ?? pressed;
  if (beside?.checkVisibility()) beside.after(box);
  else section.prepend(box);
  box.scrollIntoView({ block: "nearest" });
}
