// The chain, the keys, the dice and the receipts of a log, for the live page and the offline checker. It knows no rule.
// `ledger audit` gives the same answers.

import { digest, drawsOf, earlierKey, follows } from "./derivation.js";

const MAX_SHOWN = 100;

const sorted = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value);
export const same = (a, b) => JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
export const checkpointOf = ({ campaign, entry, hash }) => `${campaign.slice(0, 8)}-${entry}-${hash.slice(0, 32)}`;
const entryOf = (checkpoint) => Number(checkpoint.split("-")[1]);
const challengeOf = ({ words, bits }) => `${words} ${bits}`.trimStart();
const diceIn = (draws, ...origins) => draws.filter(([kind, origin]) => kind === "dice" && origins.includes(origin)).flatMap((draw) => draw[5]);

/** How the entry that stands in its place differs from an announced one, if it does. */
function judge(receipt, previous, { request, draws = [], key, challenge = "", witness }) {
  if (previous !== receipt.previous) return "other_log";
  if (!key?.[0]) return key ? "new_commitment" : "withheld";
  const count = receipt.given.length;
  const [kind, , , , size, results] = draws[count] ?? [];
  const told = [receipt.request, receipt.given, receipt.first];
  if (!same(told, [request, draws.slice(0, count), [kind, results?.length, size]])) return "other_request";
  if (key[0] !== receipt.key) return "other_key";
  if (witness?.[1] === receipt.device && challenge === challengeOf(receipt)) return;
  return !witness && challenge === receipt.words ? "late" : "other_challenge";
}

function hasRightDice(campaign, { key, challenge = "", witness, draws = [] }) {
  const draw = key?.[0] && drawsOf(campaign, key, challenge);
  const isRight = ([kind, origin, , , size, results]) =>
    origin === "key"
      ? draw && results.length && same(results, draw(kind, results.length, size))
      : origin !== "sealed" && (kind === "cards" || results.every((face) => face >= 1 && face <= size));
  if (witness && !(draw && /(^| )[0-9a-f]{32}$/.test(challenge))) return false;
  return draws.every(isRight) && (!draw || draws.some(([, origin]) => origin === "key"));
}

export class Verifier {
  dice = { verified: 0, witnessed: 0, declared: 0 };
  confirmed = 0;
  // Findings whose key no entry has yet given away.
  withoutDice = [];
  #areKeysSound = true;
  #suspects = [];
  #merged = new Set();
  // For each other copy's commitment, the key last checked.
  #chains = {};

  /** `found` is given each finding, and again once its `dice` are known. `at` is the last entry that is trusted. */
  constructor(found, at = { entry: 0, hash: "", key: [0, ""] }, onRecorded = () => {}) {
    Object.assign(this, { found, at, onRecorded });
  }

  /** `files` are receipts as a page saves them. Returns the lines' entries, or null if one breaks the chain. */
  take(lines, files) {
    const receipts = byEntry(files);
    const checkpoints = files.flatMap((file) => file.checkpoints ?? []);
    const seen = files.map(hashesSeen);
    const entries = [];
    for (const line of lines) {
      const [previous, entry] = [this.at, this.#linked(line)];
      if (!entry) return this.found({ how: "altered", entry: previous.entry + 1 }), null;
      this.at = { ...previous, entry: entry.number, hash: line.hash, key: entry.key ?? previous.key };
      this.at.campaign ??= String(entry.request.founding?.id);
      this.#checkDice(entry, previous.key);
      this.#checkReceipts(entry, previous.hash, receipts.get(entry.number) ?? []);
      files.forEach((file, index) => this.#checkName(entry, receipts, file, seen[index], (this.#suspects[index] ??= [])));
      this.#compare(checkpoints);
      entries.push(entry);
    }
    return entries;
  }

  /** Once the whole log has been taken. */
  finish(files) {
    const last = Math.max(0, ...files.map(lastSeen));
    if (last > this.at.entry) return this.found({ how: "cut", entry: last, last: this.at.entry });
    for (const receipt of byEntry(files).get(this.at.entry + 1) ?? []) {
      if (!receipt.was_recorded) this.found({ how: "withheld", entry: receipt.entry, receipt });
    }
  }

  #linked({ number, hash, body, secret }) {
    try {
      const entry = JSON.parse(body);
      const isWhole = entry.request.type && (entry.draws ?? []).every((draw) => Array.isArray(draw[5]));
      const isNext = number === this.at.entry + 1 && entry.number === number;
      return isWhole && isNext && digest(this.at.hash + body) === hash && (!secret || digest(secret) === entry.sealed) && entry;
    } catch {
      return false;
    }
  }

  #checkDice(entry, lastKey) {
    const { number, key, request, revisions = [] } = entry;
    const holds = (test) => {
      try {
        return test();
      } catch {
        return false; // a forged entry can hold anything
      }
    };
    if (key?.[0] === 0 && ["init", "commitment"].includes(entry.request.type)) {
      if (number > 1) this.found({ how: "other_keys", entry: number });
    } else if (key && this.#areKeysSound) {
      this.#areKeysSound = holds(() => follows(key, lastKey));
      if (!this.#areKeysSound) this.found({ how: "foreign_key", entry: number });
      else if (key[0] > lastKey[0] + 1) this.found({ how: "other_keys", entry: number });
    }
    if (!holds(() => hasRightDice(this.at.campaign, entry))) return this.found({ how: "wrong_face", entry: number });
    const retyped = holds(() => revisions.flatMap((each) => diceIn((each.retyped && each.entry?.draws) || [], "key", "typed")));
    this.dice.declared += retyped.length ?? 0;
    this.#count(entry);
    if (request.type === "merge" && !holds(() => (request.moves ?? []).every((each) => each.twin || this.#takeMerged(each)))) {
      this.found({ how: "wrong_face", entry: number });
    }
  }

  #takeMerged({ id, move, commitment }) {
    const [key, known] = [move.key, this.#chains[commitment] ?? [0, commitment]];
    if (key && !(same(key, known) || follows(key, known) || follows(known, key))) return false;
    this.#chains[commitment] = key ?? known;
    if (!this.#merged.has(id)) this.#count(move);
    return this.#merged.add(id) && hasRightDice(this.at.campaign, move);
  }

  #count({ witness, draws = [] }) {
    this.dice.verified += diceIn(draws, "key").length;
    this.dice.witnessed += witness ? diceIn(draws, "key").length : 0;
    this.dice.declared += diceIn(draws, "typed").length;
  }

  #checkReceipts(entry, previous, receipts) {
    const { number, key } = entry;
    for (const receipt of receipts) {
      const finding = { how: judge(receipt, previous, entry), entry: number, receipt };
      if (!finding.how || finding.how === "late") this.onRecorded(receipt);
      else if (receipt.was_recorded) continue; // the log was cut since, as a checkpoint shows
      if (!finding.how) this.confirmed++;
      else this.found(finding);
      if (finding.how && finding.how !== "other_log") this.withoutDice.push(finding);
    }
    if (key) this.#rollWith(key);
  }

  /** A file speaks against a false witness only in a log that it saw, and not in one that was restored since. */
  #checkName({ number, witness }, receipts, { devices = [], since = 0, isLive }, seen, suspects) {
    const device = witness?.[1];
    const hasReceipt = receipts.get(number)?.some((receipt) => receipt.device === device);
    if (devices.includes(device) && number > since && !hasReceipt) suspects.push({ how: "false_witness", entry: number, device });
    if (isLive || seen.has(this.at.hash.slice(0, 32))) suspects.splice(0).forEach((finding) => this.found(finding));
  }

  #rollWith(later) {
    const isSameChain = later[0] && this.#areKeysSound;
    const waiting = this.withoutDice.splice(0).sort((a, b) => b.receipt.key - a.receipt.key);
    for (const finding of waiting) {
      const { campaign, key, first: [kind, count, size] } = finding.receipt;
      if (isSameChain && key > later[0]) this.withoutDice.push(finding);
      else {
        if (isSameChain && key > 0) later = earlierKey(later, key);
        const draw = isSameChain && key > 0 && drawsOf(campaign, later, challengeOf(finding.receipt));
        this.found({ ...finding, dice: draw ? draw(kind, Math.min(count, MAX_SHOWN), size) : null });
      }
    }
  }

  #compare(checkpoints) {
    const here = checkpointOf(this.at);
    for (const checkpoint of checkpoints) {
      if (entryOf(checkpoint) !== this.at.entry || checkpoint === here) continue;
      this.found({ how: checkpoint.startsWith(here.slice(0, 8)) ? "rewritten" : "other_campaign", entry: this.at.entry, checkpoint });
    }
  }
}

function byEntry(files) {
  const receipts = new Map();
  for (const receipt of files.flatMap((file) => file.receipts)) {
    const known = receipts.get(receipt.entry) ?? [];
    const twin = known.find((each) => same({ ...each, was_recorded: 0 }, { ...receipt, was_recorded: 0 }));
    if (!twin?.was_recorded) receipts.set(receipt.entry, [...known.filter((each) => each !== twin), receipt]);
  }
  return receipts;
}

/** An announcement follows an entry, and so counts as a checkpoint of it. */
function lastSeen({ checkpoints = [], receipts }) {
  return receipts.reduce((last, { entry }) => Math.max(last, entry - 1), Math.max(0, ...checkpoints.map(entryOf)));
}

function hashesSeen({ checkpoints = [], receipts }) {
  return new Set([...checkpoints.map((word) => word.slice(-32)), ...receipts.map(({ previous }) => `${previous}`.slice(0, 32))]);
}
