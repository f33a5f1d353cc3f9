// Showing what the page has checked: one quiet mark, an alarm where it is needed, and the dialog behind both.

import { element, isFault, listed, nameOf, say, summary } from "../../../ledger/audit/browser/findings.js";
import { checkpointOf, Verifier } from "../../../ledger/audit/browser/verifier.js";
import { all, one } from "./slots.js";
import { Witness } from "./witness.js";

const MAX_UNSTAMPED = 300;

export class Proof {
  #unstamped = new Map();
  #readPending = new Set();
  #shown;

  constructor(token) {
    const ownName = () => document.body.dataset.role === "player" && document.querySelector("header b")?.textContent;
    this.witness = new Witness({ token, ownName, onEntries: (entries) => this.#stamp(entries), onChange: () => this.#draw() });
    one("mark").onclick = one("alarm").onclick = () => (one("whole").replaceChildren(), one("proof").showModal(), this.#draw());
    one("save-receipts").onclick = () => this.#save("receipts.json", [JSON.stringify(this.witness.evidence.file)]);
    one("reading").addEventListener("shown", () => this.#vouch(one("own-receipt")));
    one("save-log").onclick = ({ target }) => busy(target, this.#saveLog());
    one("check-all").onclick = ({ target }) => busy(target, this.#checkAll());
  }

  #draw() {
    if (!this.witness.verifier) return;
    const { findings, evidence, verifier, isBehind } = this.witness;
    if (one("proof").open) for (const finding of findings) this.#markRead(finding);
    const unread = this.witness.findings.filter((each) => !each.isRead && !this.#readPending.has(nameOf(each)));
    const hasQuestion = findings.some(({ how, isDisowned }) => how === "other_device" && !isDisowned);
    const told = findings.map((each) => (each.isDisowned ? { ...each, how: "false_witness" } : each));
    const state = told.some(isFault) ? "fault" : unread.length || hasQuestion ? "notice" : isBehind ? "checking" : "sound";
    Object.assign(one("mark"), { hidden: false, className: state, ariaLabel: say(`proof_${state}`), title: say(`proof_${state}`) });
    one("alarm").hidden = !unread.some(isFault);
    if (!one("proof").open) return;
    const verdict = state === "sound" && told.length ? "notice" : state;
    Object.assign(one("proof-title"), { textContent: say(`proof_${verdict}`), className: verdict });
    const { since } = evidence.live;
    one("proof-span").textContent = say(since < verifier.at.entry ? "proof_span" : "proof_no_span", { first: since + 1, last: verifier.at.entry, count: evidence.receipts.length });
    one("proof-checkpoint").textContent = say("proof_checkpoint", { checkpoint: checkpointOf(verifier.at) });
    one("proof-advice").hidden = state !== "fault";
    if (this.#shown === (this.#shown = JSON.stringify(told))) return;
    one("findings").replaceChildren(...listed(told, (box, finding) => finding.how === "other_device" && this.#ask(box, finding)));
  }

  #vouch(line) {
    if (line) line.hidden = !this.witness.evidence.receipts.some(({ bits, was_recorded }) => was_recorded && line.dataset.challenge.endsWith(bits));
  }

  #markRead(finding) {
    if (finding.isPending) this.#readPending.add(nameOf(finding));
    else if (!finding.isRead) this.witness.evidence.note({ ...finding, isRead: true });
  }

  #ask(box, finding) {
    for (const [key, answer] of [["proof_mine", { isOwned: true }], ["proof_not_mine", { isDisowned: true }]]) {
      box.appendChild(element("button", say(key), "quiet")).onclick = () => this.witness.note({ ...finding, ...answer });
    }
  }

  /** The story is the server's HTML, so an entry's dice and verdict there are held to the checked entry itself. */
  #stamp(entries) {
    for (const entry of entries) {
      if (entry.reach) for (const number of this.#unstamped.keys()) if (number >= entry.reach) this.#unstamped.delete(number);
      if (entry.draws) this.#unstamped.set(entry.number, entry);
      this.#unstamped.delete(entry.number - MAX_UNSTAMPED);
    }
    if (this.witness.isBehind) return;
    for (const [number, { draws, witness }] of this.#unstamped) {
      const told = document.querySelector(`[data-entry="${number}"]`);
      if (!told) continue;
      const origins = new Set(draws.map(([, origin]) => (origin !== "key" ? "word" : witness ? "witnessed" : "keys")));
      const label = [...origins].map((origin) => say(`stamp_${origin}`, { name: witness?.[0] })).join(" · ");
      told.querySelector(".origin")?.replaceWith(element("span", label, `origin ${[...origins].join(" ")}`));
      const shown = all(".dice > *", told).map((die) => die.querySelector("use")?.getAttribute("href").slice(5) ?? die.firstChild.data);
      const faces = draws.flatMap(([kind, , purpose, , , results]) => (kind === "dice" && purpose !== "card_by_die" ? results : []));
      if (shown.length && `${shown}` !== `${faces}`) this.witness.note({ how: "misdrawn", entry: number, faces: `${faces}` });
    }
    this.#unstamped.clear();
  }

  async *#wholeLog() {
    for (let after = 0, lines; (lines = await this.witness.linesAfter(after)).length; after += lines.length) {
      one("whole").replaceChildren(element("p", say("proof_progress", { entry: after })));
      yield lines;
    }
  }

  async #saveLog() {
    const parts = [];
    for await (const lines of this.#wholeLog()) parts.push(new Blob(lines.map((line) => `${JSON.stringify(line)}\n`)));
    one("whole").replaceChildren();
    this.#save("log.jsonl", parts);
  }

  async #checkAll() {
    const findings = new Map();
    const verifier = new Verifier((finding) => findings.set(nameOf(finding), finding));
    const { file } = this.witness.evidence;
    file.receipts = file.receipts.filter(({ entry }) => entry <= this.witness.verifier.at.entry); // not one that is being rolled
    let isWhole = true;
    for await (const lines of this.#wholeLog()) if (!(isWhole = verifier.take(lines, [file]))) break;
    if (isWhole) verifier.finish([file]);
    const known = new Set(this.witness.findings.map(nameOf));
    const more = [...findings.values()].filter((each) => !known.has(nameOf(each)));
    for (const fault of more.filter(isFault).slice(0, 20)) this.witness.note(fault);
    one("whole").replaceChildren(...summary(verifier, [file]), ...listed(more.filter((each) => !isFault(each))));
    one("whole").scrollIntoView({ block: "nearest" });
  }

  #save(ending, parts) {
    const [title, seat] = all("header h1, header b").map((each) => each.textContent);
    const download = [title, ...(ending.endsWith(".json") ? [seat] : []), this.witness.verifier.at.entry, ending].join("-");
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" })), download }).click();
  }
}

async function busy(button, work) {
  button.disabled = true;
  await work;
  button.disabled = false;
}
