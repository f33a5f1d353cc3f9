// This page's own watch on the table. It witnesses rolls, and holds each entry to those that it has seen before.

import { digest } from "../../../ledger/audit/browser/derivation.js";
import { checkpointOf, Verifier } from "../../../ledger/audit/browser/verifier.js";
import { Evidence, TAB_LAG_MS } from "./evidence.js";
import { Memory } from "./memory.js";

// Well past the table's own wait for an answer.
const OVERDUE_MS = 6000;
const RETRY_MS = 2000;

export class Witness {
  #memory;
  #starts;
  #head;
  #isFetching = false;
  // Entries that the table has said it does not have, well after they were announced.
  #overdue = new Set();

  /** `ownName()` is the player's. `onEntries` gets those that have been checked, and `onChange` any other news. */
  constructor({ token, ownName, onEntries, onChange }) {
    Object.assign(this, { token, ownName, onEntries, onChange });
    this.#memory = new Memory(onChange);
    // Read before connecting, since another tab may get ahead of what this one is about to be told.
    this.#starts = new Map(this.#memory.under("campaign").map((id) => [id, this.#memory.get(`${id} at`)]));
  }

  get isBehind() {
    return this.verifier.at.entry < this.#head.entry;
  }

  get findings() {
    const { at } = this.verifier;
    const unwritten = this.evidence.awaited.filter(({ entry }) => entry > at.entry && this.#overdue.has(entry));
    return [...this.evidence.findings, ...unwritten.map((receipt) => ({ how: "withheld", entry: receipt.entry, receipt, isPending: true }))];
  }

  /** The table's word on where its log ends, and the newest `lines` of it. */
  hear({ campaign, seen: [entry, hash], key, lines = [] }) {
    this.#head = { campaign: campaign ?? this.#head.campaign, entry, hash, key };
    if (campaign) this.#welcome(campaign);
    this.#follow(lines);
  }

  /** Returns the answer to send. A roll whose place is already filled gets none. */
  answer(announcement) {
    if (announcement.campaign !== this.evidence?.campaign || announcement.entry <= this.verifier.at.entry) return;
    const { entry, key, device, bits } = this.evidence.answer(announcement);
    this.#expect(entry);
    return { entry, key, device, bits };
  }

  /** Only a later entry can make a move stale, and the table sends that before its refusal. */
  refusedAsStale(after) {
    if (after === this.#head.entry) this.note({ how: "false_stale", entry: after });
  }

  note(finding) {
    this.evidence.note(finding);
    this.onChange();
    if (finding.device) setTimeout(this.onChange, TAB_LAG_MS[finding.how] + 50);
  }

  /** The next stretch of the log. It asks again until it is answered. */
  async linesAfter(entry) {
    for (;;) {
      try {
        const response = await fetch(`api/log?after=${entry}`, { headers: { authorization: `Bearer ${this.token}` } });
        if (response.ok) return (await response.text()).split("\n").filter(Boolean).map(JSON.parse);
        if (response.status === 401) return new Promise(() => {}); // the link has ended, and the page says so
      } catch {} // the line says when the table is out of reach
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  #welcome(campaign) {
    this.#memory.reload();
    if (campaign === this.evidence?.campaign) return;
    const link = `campaign ${digest(this.token).slice(0, 16)}`;
    const isSwapped = (this.#memory.get(link) ?? campaign) !== campaign;
    this.#memory.set(link, campaign);
    this.evidence = new Evidence(this.#memory, campaign);
    this.#startAt(this.#starts.get(campaign) ?? this.#head, false);
    this.verifier.withoutDice = this.evidence.findings.filter(({ how, receipt, dice }) => receipt && how !== "other_log" && dice === undefined);
    for (const { entry } of this.evidence.awaited) if (entry > this.verifier.at.entry) this.#expect(entry);
    if (isSwapped) this.note({ how: "other_campaign", entry: this.#head.entry });
  }

  #startAt(at, isAfresh) {
    this.verifier = new Verifier((finding) => this.note(finding), at, this.evidence.markRecorded);
    this.evidence.keep(at, isAfresh);
  }

  #follow(lines) {
    const [before, head] = [this.verifier.at, this.#head];
    const next = lines.filter(({ number }) => number > before.entry && number <= head.entry);
    const entries = next[0]?.number === before.entry + 1 ? this.verifier.take(next, [this.evidence.live]) : [];
    const { at } = this.verifier;
    if (!entries) this.#startAgain("altered", at.entry + 1);
    else if (head.entry < at.entry) this.#startAgain("cut", at.entry);
    else if (head.entry === at.entry && head.hash !== at.hash) this.#startAgain("rewritten", at.entry);
    else this.evidence.keep(at);
    entries?.forEach((entry) => this.#checkName(entry));
    this.onEntries(entries ?? []);
    this.onChange();
    if (this.isBehind) this.#catchUp();
  }

  /** The old checkpoint stays with the finding, and checking goes on from the log as it now is. */
  #startAgain(how, entry) {
    const { at } = this.verifier;
    this.evidence.forgetNoticesAfter(this.#head.entry);
    this.note({ how, entry, last: this.#head.entry, checkpoint: checkpointOf(at) });
    for (const receipt of this.evidence.awaited) {
      if (at.entry < receipt.entry && receipt.entry <= this.#head.entry) this.note({ how: "other_log", entry: receipt.entry, receipt });
    }
    this.#startAt(this.#head, true);
  }

  /** Only the player knows whether they have another browser. */
  #checkName({ number, witness: [name, device] = [] }) {
    if (device && name === this.ownName() && !this.evidence.knowsOf(device)) this.note({ how: "other_device", entry: number, device });
  }

  async #catchUp() {
    if (this.#isFetching) return;
    this.#isFetching = true;
    const after = this.verifier.at.entry;
    const lines = await this.linesAfter(after);
    if (lines[0]?.number !== after + 1) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    this.#isFetching = false;
    this.#follow(lines);
  }

  /** The socket may only be stalled, so the table is asked afresh before a roll is called withheld. */
  #expect(entry) {
    this.#overdue.delete(entry);
    setTimeout(async () => {
      if (entry <= this.verifier.at.entry || (await this.linesAfter(entry - 1)).length) return;
      this.#overdue.add(entry);
      this.onChange();
    }, OVERDUE_MS);
  }
}
