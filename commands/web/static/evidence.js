// What this browser holds against one campaign's log: its checkpoint, its receipts, and all that it has found.

import { nameOf } from "../../../ledger/audit/browser/findings.js";
import { bytesToHex } from "../../../ledger/audit/browser/hashes.js";
import { checkpointOf, same } from "../../../ledger/audit/browser/verifier.js";

const MAX_RECEIPTS = 3000;
// Another tab's receipt may reach this one after its entry does, by seconds on a busy phone. A question can risk that.
export const TAB_LAG_MS = { other_device: 1500, false_witness: 12000 };

const randomHex = (bytes) => bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));

const keyOf = (finding) => `found ${finding.how === "other_device" ? finding.device : nameOf(finding)}`;

export class Evidence {
  #memory;
  #device;

  constructor(memory, campaign) {
    this.#memory = memory;
    this.campaign = campaign;
    this.#prune();
  }

  #get = (key) => this.#memory.get(`${this.campaign} ${key}`);
  #set = (key, value) => this.#memory.set(`${this.campaign} ${key}`, value);
  #under = (kind) => this.#memory.under(`${this.campaign} ${kind}`);

  get receipts() {
    return this.#under("receipt");
  }

  /** It only moves on, unless this tab `isStarting` afresh. */
  keep(at, isStarting) {
    if (!this.#get("at")) this.#set("since", at.entry);
    if (isStarting || !(this.#get("at")?.entry >= at.entry)) this.#set("at", at);
  }

  /** The receipt is stored before it is sent. The same roll gets the same bits, so asking twice gains nothing. */
  answer(announcement) {
    const earlier = this.receipts.find(({ device, bits, was_recorded, ...told }) => told.entry === announcement.entry && same(told, announcement));
    if (earlier) return earlier;
    this.#device ??= this.#under("device")[0] ?? randomHex(4);
    const receipt = { ...announcement, device: this.#device, bits: randomHex(16), was_recorded: false };
    const isKept = this.#set(`receipt ${receipt.bits}`, receipt);
    // A device must never be found without one of its receipts, so one that is not kept goes by a name that is not either.
    if (isKept) this.#set(`device ${receipt.device}`, receipt.device);
    else receipt.device = this.#device = this.#passingDevice ??= randomHex(4);
    return receipt;
  }

  #passingDevice;

  markRecorded = (receipt) => this.#set(`receipt ${receipt.bits}`, { ...receipt, was_recorded: true });

  get awaited() {
    return this.receipts.filter((receipt) => !receipt.was_recorded);
  }

  get devices() {
    const disowned = this.#under("found").filter((finding) => finding.isDisowned);
    return [...this.#under("device"), ...disowned.map(({ device }) => device), ...(this.#passingDevice ? [this.#passingDevice] : [])];
  }

  note(finding) {
    const key = keyOf(finding);
    this.#set(key, { time: Date.now(), ...this.#get(key), ...finding });
  }

  /** Their numbers will go to other entries. */
  forgetNoticesAfter(entry) {
    const gone = this.#under("found").filter((each) => each.entry > entry && ["late", "other_keys"].includes(each.how));
    for (const finding of gone) this.#memory.delete(`${this.campaign} ${keyOf(finding)}`);
  }

  knowsOf = (device) => this.devices.includes(device) || this.#get(`found ${device}`);

  get findings() {
    const isBorneOut = ({ how, entry, device, time }) =>
      !TAB_LAG_MS[how] ||
      (Math.abs(Date.now() - time) >= TAB_LAG_MS[how] && !this.receipts.some((each) => each.entry === entry && each.device === device));
    return this.#under("found").filter((finding) => !finding.isOwned && isBorneOut(finding));
  }

  /** For a verifier that is following the log as it grows. */
  get live() {
    const { campaign, receipts, devices } = this;
    return { campaign, receipts, devices, since: this.#get("since"), isLive: true, checkpoints: [checkpointOf(this.#get("at"))] };
  }

  /** What is saved for the checker and for `audit --receipts`. */
  get file() {
    const { isLive, checkpoints, receipts, ...rest } = this.live;
    const broken = this.#under("found").flatMap(({ checkpoint }) => checkpoint ?? []);
    return { ...rest, checkpoints: [...new Set([...broken, ...checkpoints])], receipts: receipts.sort((a, b) => a.entry - b.entry) };
  }

  /** A browser's storage is small. The checkpoint still vouches for the entries whose receipts go. */
  #prune() {
    const disputed = new Set(this.#under("found").map(({ entry }) => entry));
    const oldest = this.receipts.sort((a, b) => a.entry - b.entry).slice(0, -MAX_RECEIPTS);
    for (const { entry, bits } of oldest.filter(({ entry }) => entry <= this.#get("at").entry && !disputed.has(entry))) {
      this.#set("since", entry);
      this.#memory.delete(`${this.campaign} receipt ${bits}`);
    }
  }
}
