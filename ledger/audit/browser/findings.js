// The verifier's findings, in the words that the page's own HTML holds.

const MAX_LISTED = 50;
const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣", j: "★" };

/** These have an ordinary cause, and accuse nobody. */
export const isFault = ({ how }) => !["late", "other_keys", "other_device"].includes(how);
/** The same when a finding is told again with its dice. */
export const nameOf = ({ how, entry, receipt }) => `${how} ${entry} ${receipt?.bits ?? ""}`;

export function say(key, facts = {}) {
  const sentences = document.querySelector(`template[lang=${document.documentElement.lang}]`).content;
  return sentences.querySelector(`[data-key=${key}]`).textContent.replace(/\{(\w+)\}/g, (_, name) => facts[name]);
}

export const element = (tag, textContent, className = "") => Object.assign(document.createElement(tag), { textContent, className });

export function diceText([kind, count, size], results) {
  if (kind === "dice") return `${count}D${size}[${results}]`;
  return results.map((card) => SUITS[card[0]] + (card === "joker" ? "" : card.slice(1))).join(" ");
}

/** Faults first, then the newest. `extend` may add to a finding's box. */
export function listed(findings, extend = () => {}) {
  const ordered = findings.toSorted((a, b) => isFault(b) - isFault(a) || b.entry - a.entry);
  const boxes = ordered.slice(0, MAX_LISTED).map((finding) => {
    const { how, receipt, dice } = finding;
    const box = element("div", "", `finding ${isFault(finding) ? "fault" : "notice"}`);
    box.dataset.how = how;
    box.append(element("p", say(`found_${how}`, finding)));
    if (receipt) {
      const words = Object.values(receipt.request).flat().filter((word) => ["string", "number"].includes(typeof word));
      box.append(element("p", say("found_announced", { roll: words.join(" ") }), "dim"));
      if (dice) box.append(element("p", say("found_dice", { dice: diceText(receipt.first, dice) }), isFault(finding) ? "bold" : "dim"));
      else if (!["other_log", "new_commitment"].includes(how)) box.append(element("p", say("found_no_dice"), "dim"));
    }
    extend(box, finding);
    return box;
  });
  return findings.length > MAX_LISTED ? [...boxes, element("p", say("found_more", { count: findings.length - MAX_LISTED }))] : boxes;
}

/** The verdict on a whole log. */
export function summary({ at, dice, confirmed }, files) {
  const counts = say("proof_counts", { ...dice, entries: at.entry, unwitnessed: dice.verified - dice.witnessed });
  const hasReceipts = files.some((file) => file.campaign);
  const claim = hasReceipts ? say("receipts_confirm", { count: confirmed }) : dice.witnessed ? say("witnessing_is_claimed") : "";
  return [element("p", counts), element("p", claim)];
}
