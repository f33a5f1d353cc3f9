// How a revealed key becomes dice, as docs/verification.md states it.

import { bytesToHex, hexToBytes, hmac, sha256 } from "./hashes.js";

const CHAIN_LENGTH = 100000;
const RANGE = 2n ** 64n;
const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const DECK = [...[..."SHDC"].flatMap((suit) => RANKS.map((rank) => suit + rank)), "joker", "joker"];

const encoder = new TextEncoder();
export const digest = (text) => bytesToHex(sha256(encoder.encode(text)));

/** Any later key hashes back to an earlier one. */
export function earlierKey([later, value], number) {
  let bytes = hexToBytes(value);
  for (let step = later; step > number; step--) bytes = sha256(bytes);
  return [number, bytesToHex(bytes)];
}

export function follows(key, [number, value]) {
  return number < key[0] && key[0] <= CHAIN_LENGTH && earlierKey(key, number)[1] === value;
}

/** Returns a function that makes one entry's draws, in order. A draw that cannot be made is null. */
export function drawsOf(campaign, [number, value], challenge) {
  const secret = hexToBytes(value);
  let position = 0;

  function face(sides) {
    const size = BigInt(sides);
    position++;
    for (let attempt = 0; ; attempt++) {
      const text = `campaign-ledger/1|${campaign}|${number}|${position}|${size}|${attempt}|${challenge}`;
      const drawn = new DataView(hmac(sha256, secret, encoder.encode(text)).buffer).getBigUint64(0);
      if (drawn < RANGE - (RANGE % size)) return Number(drawn % size) + 1;
    }
  }

  return (kind, length, size) => {
    if (kind === "dice") return Number.isSafeInteger(size) && size > 0 ? Array.from({ length }, () => face(size)) : null;
    const pack = { 1: [...DECK], 2: [...DECK, ...DECK] }[size];
    return length <= pack?.length ? Array.from({ length }, () => pack.splice(face(pack.length) - 1, 1)[0]) : null;
  };
}
